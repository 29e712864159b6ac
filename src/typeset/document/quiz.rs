//! Questions that a learning system marks by itself.

use crate::typeset::figure::Figure;
use crate::typeset::prose::Prose;

/// How people part the items of a list when they type it. The first is how an answer is shown.
const SEPARATORS: [&str; 14] = [" ", ", ", ",", "", "-", " - ", "->", " -> ", ">", " > ", "→", " → ", "; ", ";"];

/// Variants of one question, of which each student is to get one.
pub(crate) struct Quiz {
    pub title: Prose,
    pub questions: Vec<QuizQuestion>,
}

pub(crate) struct QuizQuestion {
    pub title: Prose,
    /// Above the picture.
    pub introduction: Vec<Prose>,
    pub picture: Figure,
    pub paragraphs: Vec<QuizParagraph>,
    /// Shown once it has been marked.
    pub solution: Vec<Prose>,
}

/// Words, and then blanks, each with words of its own before it.
pub(crate) struct QuizParagraph {
    pub text: Prose,
    pub blanks: Vec<(Prose, Answer)>,
}

/// What belongs in a blank.
pub(crate) enum Answer {
    YesOrNo(bool),
    /// In decimal.
    Number(String),
    /// Any one of these lists is right. `names` are all that a list could hold.
    List {
        lists: Vec<Vec<String>>,
        names: Vec<String>,
    },
}

impl Answer {
    /// The usual ways to type it, for a system that can only compare texts.
    pub fn spellings(&self) -> Vec<String> {
        let all: Vec<String> = match self {
            Self::YesOrNo(true) => ["yes", "y", "true"].map(String::from).into(),
            Self::YesOrNo(false) => ["no", "n", "false"].map(String::from).into(),
            Self::Number(number) if number.contains('.') => vec![number.clone(), number.replace('.', ",")],
            Self::Number(number) => vec![number.clone(), format!("{number}.0")],
            Self::List { lists, .. } => {
                lists.iter().flat_map(|list| SEPARATORS.map(|separator| list.join(separator))).collect()
            }
        };
        let is_new = |(index, text): &(usize, &String)| !all[..*index].contains(text);
        all.iter().enumerate().filter(is_new).map(|(_, text)| text.clone()).collect()
    }
}

impl QuizQuestion {
    pub fn answers(&self) -> impl Iterator<Item = &Answer> {
        self.paragraphs.iter().flat_map(|paragraph| &paragraph.blanks).map(|(_, answer)| answer)
    }
}
