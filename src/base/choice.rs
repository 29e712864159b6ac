//! Options that are one of a few names, spelled alike in flags, logs, lessons and links.

/// Names that people know but that are no value of an option, each with what to type instead.
#[derive(Debug, Clone, Copy, Default)]
pub(crate) struct Advice(pub &'static [(&'static str, &'static str)]);

impl Advice {
    pub fn on(self, typed: &str) -> Option<&'static str> {
        let name = typed.trim().to_lowercase().replace([' ', '_'], "-");
        self.0.iter().find(|(known, _)| *known == name).map(|&(_, advice)| advice)
    }
}

/// An enum whose variants have a name and a line of explanation.
pub(crate) trait Choice: Copy + 'static {
    const ALL: &'static [Self];
    const ADVICE: Advice = Advice(&[]);

    fn name(self) -> &'static str;
    fn aliases(self) -> &'static [&'static str];
    fn about(self) -> &'static str;

    fn from_name(text: &str) -> Result<Self, String> {
        let text = text.trim();
        let is = |name: &str| name.eq_ignore_ascii_case(text);
        let found = Self::ALL.iter().find(|choice| is(choice.name()) || choice.aliases().iter().any(|alias| is(alias)));
        found.copied().ok_or_else(|| {
            if let Some(advice) = Self::ADVICE.on(text) {
                return advice.into();
            }
            let names: Vec<_> = Self::ALL.iter().map(|choice| choice.name()).collect();
            match nearest(text, names.iter().copied()) {
                Some(name) => format!("unknown value '{text}'; did you mean '{name}'?"),
                None => format!("unknown value '{text}'; choose from {}", names.join(", ")),
            }
        })
    }
}

/// The name that `typed` is most likely a slip for.
pub(crate) fn nearest<'a>(typed: &str, names: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let typed = typed.to_lowercase();
    let length = typed.chars().count();
    let tolerance = (length + 1) / 3;
    // The beginning of a name counts as the worst slip that is still forgiven.
    let edits = |name: &str| match strsim::osa_distance(&typed, name) {
        edits if length >= 3 && name.starts_with(&typed) => edits.min(tolerance),
        edits => edits,
    };
    names
        .into_iter()
        .filter(|name| length <= 64 && name.len() <= 256)
        .map(|name| (edits(&name.to_lowercase()), name))
        .filter(|&(edits, _)| edits <= tolerance)
        .min_by_key(|&(edits, _)| edits)
        .map(|(_, name)| name)
}

/// Declares a [`Choice`]. Each variant's one line of documentation is also its help text.
macro_rules! choice {
    ($(#[$meta:meta])* $vis:vis enum $type:ident {
        $(#[doc = $about:literal] $variant:ident = $name:literal $(| $alias:literal)*,)+
    } $(advice = $advice:expr;)?) => {
        $(#[$meta])*
        #[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
        $vis enum $type { $(#[doc = $about] $variant,)+ }

        impl $crate::base::choice::Choice for $type {
            const ALL: &'static [Self] = &[$(Self::$variant),+];
            $(const ADVICE: $crate::base::choice::Advice = $crate::base::choice::Advice($advice);)?

            fn name(self) -> &'static str {
                match self { $(Self::$variant => $name),+ }
            }

            fn aliases(self) -> &'static [&'static str] {
                match self { $(Self::$variant => &[$($alias),*]),+ }
            }

            fn about(self) -> &'static str {
                match self { $(Self::$variant => $about.trim()),+ }
            }
        }

        impl std::fmt::Display for $type {
            fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                out.pad($crate::base::choice::Choice::name(*self))
            }
        }

        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.serialize_str($crate::base::choice::Choice::name(*self))
            }
        }

        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let name = <String as serde::Deserialize>::deserialize(deserializer)?;
                $crate::base::choice::Choice::from_name(&name).map_err(serde::de::Error::custom)
            }
        }
    };
}
pub(crate) use choice;
