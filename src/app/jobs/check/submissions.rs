//! Finds who handed in which file for which problem.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use crate::base::error::{Result, refuse};
use crate::base::host::{Entry, Host};
use crate::base::note::{Note, remark};
use crate::base::words::{counted, listed};

/// What systems and editors leave in folders, in small letters.
const LITTER: [&str; 7] =
    ["thumbs.db", "ehthumbs.db", "desktop.ini", "__macosx", "__pycache__", "icon\r", "$recycle.bin"];
/// How the marks that `check` writes begin.
const BEGINNINGS_OF_MARKS: [&[u8]; 6] = [
    b"file,correct,",
    b"student,problem,",
    b"[\n  {\n    \"file\"",
    b"[\n  {\n    \"student\"",
    b"{\n  \"score\"",
    b"Marks of ",
];
const MOST_NAMED: usize = 5;

pub(super) struct Submission {
    pub student: String,
    /// For each row, the index of its problem and the files that may answer it.
    pub answers: Vec<(usize, Vec<PathBuf>)>,
}

/// A folder of answers.
pub(super) struct Folder<'a> {
    pub path: &'a Path,
    /// What this run writes. An earlier run may have left them among the answers.
    pub output: Option<&'a Path>,
    pub feedback: Option<&'a Path>,
    pub host: &'a dyn Host,
}

fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into()
}

pub(super) fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or(path.as_os_str()).to_string_lossy().into()
}

fn is_litter(path: &Path) -> bool {
    let name = file_name(path).to_lowercase();
    name.starts_with('.') || name.starts_with("~$") || name.ends_with('~') || LITTER.contains(&name.as_str())
}

/// The last number in a file's name: 3 for `3.txt` and for `hw2_problem03.csv`.
fn problem_number(path: &Path) -> Option<usize> {
    stem(path).split(|c: char| !c.is_ascii_digit()).rfind(|digits| !digits.is_empty())?.parse().ok()
}

impl Folder<'_> {
    /// A path as the marks give it.
    pub fn name_of(&self, path: &Path) -> String {
        path.strip_prefix(self.path).unwrap_or(path).to_string_lossy().replace('\\', "/")
    }

    fn is_folder(&self, path: &Path) -> bool {
        self.host.entry(path) == Some(Entry::Folder)
    }

    fn entries(&self, folder: &Path) -> Result<Vec<PathBuf>> {
        let is_marks = |path: &Path, output: &Path| {
            path.file_name() == output.file_name()
                && BEGINNINGS_OF_MARKS.iter().any(|beginning| self.host.is_earlier_output(path, output, beginning))
        };
        let without_dots = |path: &Path| path.strip_prefix(".").unwrap_or(path).to_owned();
        let is_ours = |path: &Path| {
            self.output.is_some_and(|output| is_marks(path, output))
                || self.feedback.is_some_and(|feedback| without_dots(feedback) == without_dots(path))
        };
        let mut paths = self.host.list(folder).map_err(|error| error.at(folder.display()))?;
        paths.retain(|path| {
            !is_litter(path) && !is_ours(path) && matches!(self.host.entry(path), Some(Entry::File | Entry::Folder))
        });
        paths.sort();
        Ok(paths)
    }

    /// What is in a student's folder, or in the one folder that is all it holds, as an archive leaves it.
    /// A folder that cannot be listed stands for its answers, so that it spoils only its own rows.
    fn files_of(&self, student: &Path) -> Vec<PathBuf> {
        match self.entries(student) {
            Ok(paths) if paths.len() == 1 && self.is_folder(&paths[0]) => self.entries(&paths[0]).unwrap_or(paths),
            Ok(paths) => paths,
            Err(_) => vec![student.into()],
        }
    }

    /// Each file is one answer, and a folder holds the answers of one student.
    pub fn for_one_problem(&self) -> Result<Vec<Submission>> {
        let mut all: Vec<Submission> = Vec::new();
        for path in self.entries(self.path)? {
            let (student, files) = if self.is_folder(&path) {
                (file_name(&path), self.files_of(&path))
            } else {
                (stem(&path), vec![path])
            };
            let answers = files.into_iter().map(|file| (0, vec![file]));
            match all.iter_mut().find(|earlier| earlier.student == student) {
                Some(earlier) => earlier.answers.extend(answers),
                None => all.push(Submission { student, answers: answers.collect() }),
            }
        }
        if all.iter().all(|submission| submission.answers.is_empty()) {
            refuse!("{} holds no answers", self.path.display());
        }
        all.iter_mut()
            .filter(|submission| submission.answers.is_empty())
            .for_each(|submission| submission.answers.push((0, Vec::new())));
        Ok(all)
    }

    /// The folder is one student's `1.txt`, `2.txt` and so on, or holds such a folder for each student.
    pub fn for_set(&self, problems: usize, notes: &mut Vec<Note>) -> Result<Vec<Submission>> {
        let (folders, files): (Vec<_>, Vec<_>) =
            self.entries(self.path)?.into_iter().partition(|path| self.is_folder(path));
        let is_answer = |path: &PathBuf| {
            problem_number(path).is_some_and(|number| (1..=problems).contains(&number)) && !self.is_folder(path)
        };
        let students: Vec<(String, Vec<PathBuf>)> =
            folders.iter().map(|folder| (file_name(folder), self.files_of(folder))).collect();
        let (students, mut others) = if students.iter().any(|(_, files)| files.iter().any(is_answer)) {
            (students, files)
        } else if files.iter().any(is_answer) {
            (vec![(file_name(self.path), files)], folders)
        } else {
            refuse!(
                "{} holds no answers; name them 1.txt to {problems}.txt, in a folder for each student",
                self.path.display()
            );
        };
        let mut submission = |(student, files): (String, Vec<PathBuf>)| {
            let mut by_problem: BTreeMap<usize, Vec<PathBuf>> =
                (0..problems).map(|problem| (problem, Vec::new())).collect();
            for file in files {
                let answers = problem_number(&file)
                    .filter(|_| is_answer(&file))
                    .and_then(|number| by_problem.get_mut(&(number - 1)));
                answers.unwrap_or(&mut others).push(file);
            }
            // Beside `1.txt`, `notes1.txt` and `1.py` are no answers.
            for (problem, files) in &mut by_problem {
                let is_plain = |file: &PathBuf| file_name(file) == format!("{}.txt", problem + 1);
                if files.iter().any(is_plain) {
                    others.extend(files.extract_if(.., |file| !is_plain(file)));
                }
            }
            Submission { student, answers: by_problem.into_iter().collect() }
        };
        let all = students.into_iter().map(&mut submission).collect();
        notes.extend(self.note_on(&others));
        Ok(all)
    }

    fn note_on(&self, others: &[PathBuf]) -> Option<Note> {
        let more = (others.len() > MOST_NAMED).then(|| format!("{} more", others.len() - MOST_NAMED));
        let names = listed(others.iter().take(MOST_NAMED).map(|path| self.name_of(path)).chain(more), "and");
        (!others.is_empty()).then(|| {
            remark!("passed over {} not named for a problem of the set: {names}", counted(others.len(), "file"))
        })
    }
}
