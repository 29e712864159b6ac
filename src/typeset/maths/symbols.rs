//! The TeX commands that stand for one sign or one word.

/// What a sign does, which decides the space around it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Class {
    Ordinary,
    Operator,
    Relation,
    Opening,
    Closing,
    Comma,
    /// A word such as `log`.
    Function,
}

/// Each sign, with the commands for it.
const SIGNS: [(Class, &str); 5] = [
    (
        Class::Relation,
        "≤le ≤leq ≤leqslant ≥ge ≥geq ≥geqslant ≠ne ≠neq ≈approx ≡equiv ∼sim ≪ll ≫gg ∝propto ∈in ∉notin ⊂subset \
         ⊆subseteq ⊃supset ⊇supseteq →to →rightarrow ←gets ←leftarrow ↔leftrightarrow ⇒Rightarrow ⇒implies ⇐Leftarrow \
         ⇔Leftrightarrow ⇔iff ↦mapsto |mid",
    ),
    (Class::Operator, "×times ·cdot ÷div ±pm ∪cup ∩cap ∖setminus ∧land ∧wedge ∨lor ∨vee ∘circ"),
    (Class::Opening, "⌊lfloor ⌈lceil ⟨langle |lvert ‖lVert ¬neg ¬lnot ∀forall ∃exists"),
    (Class::Closing, "⌋rfloor ⌉rceil ⟩rangle |rvert ‖rVert"),
    (
        Class::Ordinary,
        "∞infty ∑sum ∏prod ∅emptyset ∅varnothing …dots …ldots ⋯cdots *ast *star ′prime ℓell ∂partial ∇nabla αalpha \
         βbeta γgamma δdelta εvarepsilon ϵepsilon ζzeta ηeta θtheta ιiota κkappa λlambda μmu νnu ξxi πpi ρrho σsigma \
         τtau υupsilon φvarphi ϕphi χchi ψpsi ωomega ΓGamma ΔDelta ΘTheta ΛLambda ΞXi ΠPi ΣSigma ΦPhi ΨPsi ΩOmega",
    ),
];

const FUNCTIONS: [&str; 14] =
    ["min", "max", "arg", "log", "ln", "lg", "exp", "lim", "sup", "inf", "sin", "cos", "tan", "deg"];

fn signs() -> impl Iterator<Item = (Class, char, &'static str)> {
    SIGNS.into_iter().flat_map(|(class, entries)| {
        entries.split(' ').filter_map(move |entry| {
            let mut characters = entry.chars();
            Some((class, characters.next()?, characters.as_str()))
        })
    })
}

/// What a command prints.
pub(super) fn of_command(name: &str) -> Option<(Class, String)> {
    let sign = signs().find(|&(.., command)| command == name).map(|(class, sign, _)| (class, sign.into()));
    sign.or_else(|| FUNCTIONS.contains(&name).then(|| (Class::Function, name.into())))
}

/// The class and the command of a sign that was typed as itself.
pub(super) fn of_sign(sign: char) -> Option<(Class, &'static str)> {
    signs().find(|&(_, known, _)| known == sign).map(|(class, _, command)| (class, command))
}
