use super::*;

/// Joins files under `scripts/`, of which the first is the entry.
fn join(files: &[(&str, &str)]) -> Result<String, String> {
    let read = |path: &str| {
        let found = files.iter().find(|(name, _)| path == format!("scripts/{name}"));
        found.map(|(_, source)| source.to_string()).ok_or_else(|| Error::from(ErrorKind::TemplateNotFound))
    };
    bundle(&read, files[0].0).map_err(|error| error.detail().unwrap_or_default().to_owned())
}

fn alone(source: &str) -> Result<String, String> {
    join(&[("a.js", source)])
}

#[test]
fn literals_keep_every_character() {
    for literal in [
        "`one\n\n    // two\n  /** three */\nimport { x } from \"./x.js\";\nexport const y = 1;\n`",
        "`a ${`b  ${{c:'}`'}.c}  // d`}  \\${ e \\` f`",
        r#""http://a  /* b */ \" , c""#,
        "'a \\\n    // b'",
        r#"/[/*"'`]  \/\/ , ( /"#,
    ] {
        assert_eq!(alone(&format!("  x = {literal}; // note")), Ok(format!("x={literal};\n")));
    }
}

#[test]
fn a_division_is_told_from_a_regular_expression() {
    for (source, code) in [
        ("a / b; // c / d", "a / b;"),
        ("f(a) / b[0] / 2. / c // '", "f(a)/ b[0]/ 2. / c"),
        ("a++ / b.return / c // '", "a++ / b.return / c"),
        ("if (a) /  '/.test(b)", "if(a)/  '/.test(b)"),
        ("return /  '/", "return /  '/"),
        ("[.../  '/.exec(a)]", "[.../  '/.exec(a)]"),
    ] {
        assert_eq!(alone(source), Ok(format!("{code}\n")));
    }
}

#[test]
fn a_comment_still_parts_what_it_parted() {
    assert_eq!(alone("let/**/a = b - /**/-c /*\n*/ d"), Ok("let a=b- -c\nd\n".into()));
}

#[test]
fn each_module_has_its_own_scope_and_is_joined_once() {
    let script = join(&[
        ("a.js", "import { b as c } from './page/b.js';\nimport {\n  d,\n} from \"./d.js\"\nconst own = c + d;"),
        ("page/b.js", "import { d } from '../d.js';\nconst own = 1;\nexport function b() {}"),
        ("d.js", "export const d = 2;"),
    ]);
    let expected = "(async()=>{\nconst $modules=[];\n\
        $modules[0]=await(async()=>{\nconst d=2;\nreturn{d}})();\n\
        $modules[1]=await(async()=>{\nconst{d}=$modules[0];\nconst own=1;function b(){}\nreturn{b}})();\n\
        $modules[2]=await(async()=>{\nconst{b:c}=$modules[1];\nconst{d}=$modules[0];\nconst own=c+d;\nreturn{}})();\n\
        })();\n";
    assert_eq!(script.as_deref(), Ok(expected));
}

#[test]
fn what_is_not_understood_is_refused_with_its_place() {
    for (source, reason) in [
        ("import b from './b.js';", "write an import as"),
        ("import * as b from './b.js';", "write an import as"),
        ("import { b } from './b.js' with { type: 'json' };", "write an import as"),
        ("f(() => import('./b.js'));", "write an import as"),
        ("export default 1;", "export must be followed"),
        ("export let a = 1;", "export must be followed"),
        ("export const { a } = b;", "export must be followed"),
        ("export { a };", "export must be followed"),
        ("import { c } from './b.js';", "scripts/b.js does not export c"),
        ("import { c } from './c.js';", "there is no file scripts/c.js"),
        ("import { b } from 'b';", "must begin with ./"),
        ("import { b } from '../../b.js';", "stay inside"),
        ("a = '</SCRIPT>';", "script element"),
        ("a = `<!--`;", "script element"),
        ("const $modules = 1;", "reserved"),
        ("{} /a/.test(b);", "could divide"),
        ("a = 'b\n';", "string is not closed"),
        ("a = `b", "template literal is not closed"),
        ("a = /b", "regular expression is not closed"),
        ("/*/", "comment is not closed"),
        ("f(", "no closing )"),
        ("f(]", "matches no opening"),
    ] {
        let refusal = join(&[("a.js", &format!("/*\n*/\n{source}")), ("b.js", "export const b = 1;")]).unwrap_err();
        assert!(refusal.starts_with("scripts/a.js, line 3: ") && refusal.contains(reason), "{source}: {refusal}");
    }
}

#[test]
fn a_cycle_is_refused() {
    let refusal = join(&[("a.js", "import './b.js';"), ("b.js", "import './c.js';"), ("c.js", "\nimport './b.js';")]);
    let expected = "scripts/c.js, line 2: the imports form a cycle: scripts/b.js → scripts/c.js → scripts/b.js";
    assert_eq!(refusal, Err(expected.into()));
}

#[test]
fn only_line_ends_that_can_end_a_statement_are_kept() {
    assert_eq!(alone("f(\n  a,\n  b\n)\n  .c\nreturn\nd + +e"), Ok("f(a,b).c\nreturn\nd+ +e\n".into()));
}

#[test]
fn styles_lose_their_comments_and_keep_their_strings() {
    let sheet = "/* It's a note. */\na :is(b, c) {\n  content: \"\\\" /* ; */ , \";\n  top: calc(1px + 2%);\n}\n";
    assert_eq!(compact_styles(sheet), "a :is(b,c){content:\"\\\" /* ; */ , \";top:calc(1px + 2%)}");
    assert_eq!(["a /* b", "a 'b\\"].map(compact_styles), ["a", "a 'b\\"]);
}
