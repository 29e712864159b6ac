//! Every command that the manual or the help shows must run.

use std::fs;

use crate::{Desk, project};

/// The contents of each fenced block of a language, in the README and under `docs/`.
fn blocks(language: &str) -> Vec<String> {
    let mut pages: Vec<_> = fs::read_dir(project("docs"))
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .filter(|path| path.extension().is_some_and(|it| it == "md"))
        .collect();
    pages.sort();
    pages.push(project("README.md"));
    let opening = format!("```{language}\n");
    let in_page = |page| {
        fs::read_to_string(page)
            .unwrap()
            .split(&opening)
            .skip(1)
            .map(|rest| rest.split("```").next().unwrap().to_owned())
            .collect::<Vec<_>>()
    };
    pages.into_iter().flat_map(in_page).collect()
}

/// With the files that the examples name.
fn furnished() -> Desk {
    let (desk, answer) = (Desk::new(), "_13425786\n1_3425786\n1234_5786\n12345_786\n");
    desk.put("answer.txt", answer)
        .put("submissions/one.txt", answer)
        .put("map.dot", &blocks("dot")[0])
        .put("lesson.toml", &blocks("toml")[0]);
    desk.put("examples/lecture.toml", fs::read(project("examples/lecture.toml")).unwrap());
    desk
}

/// `serve` would never end, and `demo` is run and compared with `output/` by `.ci/run`.
fn run_all<'a>(desk: &Desk, lines: impl Iterator<Item = &'a str>) -> usize {
    let commands = lines
        .filter_map(|line| line.trim().strip_prefix("tiletrace "))
        .filter(|line| !line.starts_with("serve") && !line.starts_with("demo"));
    let commands: Vec<&str> =
        commands.map(|line| line.split("  ").next().unwrap().split(" > ").next().unwrap()).collect();
    for line in &commands {
        desk.ending(line, 0);
    }
    commands.len()
}

#[test]
fn the_manuals_commands_run() {
    assert!(run_all(&furnished(), blocks("sh").concat().lines()) > 20);
}

#[test]
fn the_short_help_has_the_common_options_and_the_long_help_has_all() {
    let [short, long] = ["-h", "--help"].map(|flag| Desk::new().text(&format!("explain {flag}")));
    assert!(short.lines().count() < 50 && short.contains("--course") && !short.contains("--max-nodes"), "{short}");
    assert!(long.find("--tie-break <").unwrap() < long.find("--weight <").unwrap() && long.contains("--max-nodes"));
}

#[test]
fn every_help_has_examples_that_run() {
    let desk = furnished();
    desk.text("audit --heuristic misplaced --format csv -o mine.csv");
    let overview = desk.text("--help");
    let names = overview.split("Commands:\n").nth(1).unwrap().lines().map_while(|line| line.split_whitespace().next());
    let helps: Vec<String> = names
        .filter(|name| *name != "help")
        .map(|name| desk.text(&format!("{name} --help")))
        .chain([overview.clone()])
        .collect();
    assert!(run_all(&desk, helps.iter().flat_map(|help| help.split_once("Examples:").unwrap().1.lines())) > 30);
}

#[test]
#[ignore = "needs bash, jq and Python"]
fn the_manuals_scripts_print_what_it_says() {
    let (desk, binary) = (furnished(), env!("CARGO_BIN_EXE_tiletrace"));
    desk.text("trace example -o example.jsonl");
    desk.text("audit --format csv -o states.csv");
    let scripts = blocks("bash")
        .into_iter()
        .map(|script| (script, "bash -e"))
        .chain(blocks("python").into_iter().map(|script| (script, "python3")));
    assert!(scripts.clone().count() >= 2);
    for (script, interpreter) in scripts {
        let promised: Vec<&str> = script.lines().filter_map(|line| line.strip_prefix("# ")).collect();
        desk.put("script", script.replace("tiletrace ", &format!("'{binary}' ")));
        assert_eq!(desk.tool(&format!("{interpreter} script")).0.lines().collect::<Vec<_>>(), promised);
    }
}
