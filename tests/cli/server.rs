//! The playground's server, over loopback.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Stdio};

use serde_json::{Value, json};

use crate::{Desk, assert_has};

struct Server {
    child: Child,
    host: String,
    desk: Desk,
}

/// Iterative deepening with no duplicate check would take years on Worst, in next to no memory.
fn endless() -> Value {
    json!({ "input": "worst", "options": { "algorithm": "ids", "duplicates": "none" } })
}

impl Server {
    fn start(flags: &str) -> Self {
        let desk = Desk::new();
        let mut child = desk
            .command(&format!("serve --port 0 {flags}"))
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        let mut address = String::new();
        BufReader::new(child.stdout.take().unwrap()).read_line(&mut address).unwrap();
        Self { child, host: format!("127.0.0.1:{}", address.trim().strip_prefix("http://127.0.0.1:").unwrap()), desk }
    }

    fn send(&self, job: &str, headers: &str, body: &Value) -> TcpStream {
        let (mut stream, body) = (TcpStream::connect(&self.host).unwrap(), body.to_string());
        let request = format!(
            "POST /api/{job} HTTP/1.1\r\n{headers}\r\nContent-Type: application/json\r\nContent-Length: {}\r\nConnection: close\r\n\r\n{body}",
            body.len()
        );
        // A request that is too large may be cut off before it is all sent.
        _ = stream.write_all(request.as_bytes());
        stream
    }

    fn ask_with(&self, job: &str, headers: &str, body: &Value) -> (u16, String) {
        let mut bytes = Vec::new();
        _ = self.send(job, headers, body).read_to_end(&mut bytes);
        let response = String::from_utf8_lossy(&bytes);
        (response[9..12].parse().unwrap(), response.split_once("\r\n\r\n").unwrap().1.into())
    }

    fn ask(&self, job: &str, body: &Value) -> (u16, String) {
        self.ask_with(job, &format!("Host: {}", self.host), body)
    }

    /// Asks for an easy solution until the status is this one.
    fn wait_for(&self, status: u16) -> String {
        let mut answers = (0..200).map(|_| self.ask("solve", &json!({ "input": "easy" })));
        answers.find(|answer| answer.0 == status).unwrap_or_else(|| panic!("the status never became {status}")).1
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}

#[test]
fn it_answers_what_the_command_line_does() {
    let server = Server::start("");
    let request = json!({ "input": "hard", "options": { "tie-break": "fifo" } });
    for (job, flags) in [("solve", "--json"), ("trace", ""), ("explain", "--format html"), ("tree", "--format svg")] {
        assert!(
            server.ask(job, &request) == (200, server.desk.text(&format!("{job} hard --tie-break fifo {flags}"))),
            "{job}"
        );
    }
}

#[test]
fn other_hosts_and_origins_are_refused() {
    let (server, request) = (Server::start(""), json!({ "input": "easy" }));
    let host = &server.host;
    for (headers, status) in [
        (format!("Host: {host}\r\nOrigin: http://{host}"), 200),
        (format!("Host: {}", host.replace("127.0.0.1", "localhost")), 200),
        (format!("Host: {}", host.replace("127.0.0.1", "other.example")), 403),
        ("Host: 127.0.0.1:1".into(), 403),
        (format!("Host: {host}\r\nOrigin: http://other.example"), 403),
        (format!("Host: {host}\r\nOrigin: null"), 403),
    ] {
        assert_eq!(server.ask_with("solve", &headers, &request).0, status, "{headers}");
    }
}

#[test]
fn a_file_named_in_a_request_is_never_read() {
    let server = Server::start("");
    server.desk.put("board.txt", "12345678_");
    assert_eq!(server.ask("solve", &json!({ "input": "board.txt" })).0, 400);
    assert_eq!(server.ask("solve", &json!({ "input": "example", "options": { "goal": "board.txt" } })).0, 400);
}

#[test]
fn each_limit_refuses_clearly() {
    let server = Server::start("");
    let large = json!({ "input": "worst", "options": { "algorithm": "bfs", "duplicates": "none", "max-nodes": 4_000_000_000_u32 } });
    for (job, request, status, naming) in [
        ("solve", &json!({ "input": " ".repeat(270_000) }), 413, "at most 256 KB"),
        ("solve", &large, 422, "size limit"),
        ("explain", &large, 422, "size limit"),
    ] {
        let answer = server.ask(job, request);
        assert_eq!(answer.0, status);
        assert_has(&answer.1, naming);
    }
    let hasty = Server::start("--time-limit 1 --searches 1");
    assert_has(&hasty.ask("solve", &endless()).1, "time limit of 1 second");
    assert_has(&hasty.wait_for(200), r#""cost":5"#);
}

#[test]
fn a_long_search_blocks_nothing_else_and_ends_with_its_client() {
    let server = Server::start("--searches 1 --time-limit 3600");
    let client = server.send("solve", &format!("Host: {}", server.host), &endless());
    assert_has(&server.wait_for(503), "busy");
    assert_has(&server.ask("describe", &json!({ "input": "easy" })).1, r#""manhattan":5"#);
    drop(client);
    assert_has(&server.wait_for(200), r#""cost":5"#);
}

#[test]
fn a_port_in_use_is_named() {
    let server = Server::start("");
    let port = server.host.rsplit(':').next().unwrap();
    server.desk.refuses(&format!("serve --port {port}"), &format!("port {port} is in use"));
}

#[cfg(unix)]
#[test]
fn an_interrupt_stops_it_cleanly_in_the_middle_of_a_search() {
    let mut server = Server::start("--searches 1");
    let _client = server.send("solve", &format!("Host: {}", server.host), &endless());
    server.wait_for(503);
    server.desk.tool(&format!("sh -c 'kill -INT {}'", server.child.id()));
    assert_eq!(server.child.wait().unwrap().code(), Some(0));
}
