//! tiletrace beside the `pathfinding` crate and beside `serde_json`, in one run. Ends with the ratios.

mod class;
mod rival;
mod rival_grid;

use std::borrow::Cow;
use std::hint::black_box;
use std::process::Command;
use std::time::{Duration, Instant};

use criterion::{Criterion, SamplingMode};
use rival::Rival;
use rival_grid::RivalGrid;
use serde::{Deserialize, Serialize};
use tiletrace::Recording;
use tiletrace::internals::Search;

/// With this variable set, the benchmark is the rival's whole process: it makes the search named there, and ends.
const AS_RIVAL: &str = "TILETRACE_BENCH_RIVAL";
const WORST: [[u8; 9]; 2] = [[5, 6, 7, 4, 0, 8, 3, 2, 1], [1, 2, 3, 8, 0, 4, 7, 6, 5]];
/// Instances 12, 55 and 79 of Korf (1985), three of his easiest.
const KORF: [[u8; 16]; 3] = [
    [14, 1, 9, 6, 4, 8, 12, 5, 7, 2, 3, 0, 10, 11, 13, 15],
    [13, 8, 14, 3, 9, 1, 0, 7, 15, 5, 4, 10, 12, 2, 6, 11],
    [0, 1, 9, 7, 11, 13, 5, 3, 14, 12, 4, 2, 8, 6, 10, 15],
];

fn spelled(tiles: &[u8; 16]) -> String {
    tiles.map(|tile| tile.to_string()).join(" ")
}

/// Its search, which gives the length of the solution.
fn rival_on_worst(name: &str) -> impl Fn() -> Option<usize> {
    let rival = Rival::new(&WORST[0], &WORST[1], name == "manhattan");
    move || if name == "blind" { rival.bfs() } else { rival.astar() }
}

fn timed<T>(rounds: u64, work: &mut impl FnMut() -> T) -> Duration {
    let began = Instant::now();
    (0..rounds).for_each(|_| drop(black_box(work())));
    began.elapsed()
}

struct Bench {
    criterion: Criterion,
    ratios: Vec<(String, f64)>,
}

impl Bench {
    /// The median of what `sample` finds in a number of rounds; not a number if it was filtered out.
    /// It also gives the time that Criterion is to report.
    fn median(&mut self, name: &str, mut sample: impl FnMut(u64) -> (f64, Duration)) -> f64 {
        let mut samples = Vec::new();
        self.criterion.benchmark_group("speed").sampling_mode(SamplingMode::Flat).bench_function(name, |bencher| {
            bencher.iter_custom(|rounds| {
                let (found, time) = sample(rounds);
                samples.push(found);
                time
            });
        });
        samples.sort_by(f64::total_cmp);
        samples.get(samples.len() / 2).copied().unwrap_or(f64::NAN)
    }

    /// In seconds.
    fn time<T>(&mut self, name: &str, mut work: impl FnMut() -> T) -> f64 {
        self.median(name, |rounds| {
            let time = timed(rounds, &mut work);
            (time.as_secs_f64() / rounds as f64, time)
        })
    }

    /// How many times as fast ours is. The two take turns, so a slow spell of the machine falls on both.
    fn race<T, U>(&mut self, name: &str, mut ours: impl FnMut() -> T, mut theirs: impl FnMut() -> U) -> f64 {
        self.median(name, |rounds| {
            let (our_time, their_time) = (timed(rounds, &mut ours), timed(rounds, &mut theirs));
            (their_time.div_duration_f64(our_time), our_time)
        })
    }

    fn worst(&mut self) {
        let mut product = 1.0;
        for (name, flags) in [("blind", "--algorithm bfs"), ("misplaced", "--heuristic misplaced"), ("manhattan", "")] {
            let (ours, solve) = (Search::new("worst", flags).unwrap(), rival_on_worst(name));
            assert_eq!(solve(), Some(30));
            let unobserved = self.race(&format!("worst/{name}/solve"), || ours.solve(), &solve);
            let taped = self.race(&format!("worst/{name}/record"), || ours.tape(), &solve);
            let (mut our_command, mut their_command) =
                (Command::new(env!("CARGO_BIN_EXE_tiletrace")), Command::new(std::env::current_exe().unwrap()));
            our_command.args(["solve", "worst"]).args(flags.split_whitespace());
            their_command.env(AS_RIVAL, name);
            let run = |command: &mut Command| assert!(command.output().unwrap().status.success());
            let whole =
                self.race(&format!("worst/{name}/process"), || run(&mut our_command), || run(&mut their_command));
            product *= unobserved;
            self.ratios.push((format!("Worst, {name}: times as fast as pathfinding"), unobserved));
            self.ratios.push((format!("Worst, {name}, recording: times as fast as pathfinding unobserved"), taped));
            self.ratios.push((format!("Worst, {name}, as whole processes"), whole));
        }
        self.ratios.push(("Worst, geometric mean of the three".into(), product.cbrt()));
    }

    fn korf(&mut self) {
        let goal: Vec<u8> = (0..16).collect();
        let ours = KORF.map(|tiles| {
            Search::new(&spelled(&tiles), "--goal blank-first --algorithm idastar --move-order ULRD").unwrap()
        });
        let rivals = KORF.map(|tiles| Rival::new(&tiles, &goal, true));
        let solve = || ours.iter().map(|search| search.solve().generated).sum::<u64>() as f64;
        let solve_theirs = || rivals.iter().map(Rival::idastar).sum::<u64>() as f64;
        let rate = solve() / self.time("korf/idastar/solve", solve);
        let their_rate = solve_theirs() / self.time("korf/idastar/pathfinding", solve_theirs);
        self.ratios.push(("IDA*: million nodes a second".into(), rate / 1e6));
        self.ratios.push(("IDA*: times pathfinding's nodes a second".into(), rate / their_rate));
    }

    /// The time for each node generated, since the two searches do different amounts of work.
    fn beam(&mut self) {
        let mut time_a_node = |name: &str, flags: &str| {
            let searches =
                KORF.map(|tiles| Search::new(&spelled(&tiles), &format!("--goal blank-first {flags}")).unwrap());
            let solve = || searches.iter().map(|search| search.solve().generated).sum::<u64>() as f64;
            self.time(name, solve) / solve()
        };
        let beam = time_a_node("korf/beam/solve", "--algorithm beam --width 1000");
        let astar = time_a_node("korf/astar/solve", "--algorithm astar");
        self.ratios.push(("A beam of 1,000 on the 15-puzzle: times A*'s time a node".into(), beam / astar));
    }

    fn grids(&mut self) {
        let (four, eight) = (RivalGrid::astar_by_four as fn(&RivalGrid) -> _, RivalGrid::astar_by_eight);
        for (name, grid, solve, flags) in [
            ("branching maze", RivalGrid::maze(10), four, ""),
            ("winding maze", RivalGrid::maze(0), four, ""),
            ("open ground with rocks", RivalGrid::ground(10), eight, "--neighbours 8"),
            ("empty ground", RivalGrid::ground(0), eight, "--neighbours 8"),
        ] {
            let ours = Search::new(&grid.text(), flags).unwrap();
            assert!(ours.cost().is_some() && ours.cost() == solve(&grid));
            let ratio = self.race(&format!("grid/{name}/search"), || ours.search(), || solve(&grid));
            self.ratios.push((format!("A* on 512 by 512, {name}: times as fast as pathfinding"), ratio));
            let ratio = self.race(&format!("grid/{name}/solve"), || ours.solve(), || solve(&grid));
            self.ratios.push(("    and with the path spelled out as text".into(), ratio));
        }
    }

    fn class(&mut self) {
        let class = std::cell::LazyCell::new(class::Class::new);
        let marking = self.time("class/check", || class.mark());
        let solving = self.time("class/ten solves", || {
            class.boards.iter().map(|board| Search::new(board, "").unwrap().solve().expanded).sum::<u64>()
        });
        let running = self.time("class/ten commands", || {
            class.boards.iter().for_each(|board| drop(class.run(&format!("solve {board}"))))
        });
        let times = |ten: f64| marking / (ten * class::STUDENTS as f64);
        self.ratios.push(("Marking 2,000 answers: times 2,000 solves in one process".into(), times(solving)));
        self.ratios.push(("Marking 2,000 answers: times 2,000 runs of the solve command".into(), times(running)));
    }

    fn log(&mut self) {
        let (search, mut log) = (Search::new("worst", "--algorithm bfs").unwrap(), Vec::new());
        search.trace(&mut log).unwrap();
        let text = String::from_utf8(log.clone()).unwrap();
        let parse = || text.lines().skip(1).map(|line| serde_json::from_str::<Line<'_>>(line).unwrap());
        let lines: Vec<Line<'_>> = parse().collect();
        let serialize = self.time("log/write/serde_json", || {
            log.clear();
            for line in &lines {
                serde_json::to_writer(&mut log, line).unwrap();
                log.push(b'\n');
            }
        });
        let write = self.time("log/write/search and write", || {
            log.clear();
            search.trace(&mut log).unwrap();
        });
        let deserialize = self.time("log/read/serde_json", || parse().for_each(|line| drop(black_box(line))));
        let read = self.time("log/read/read and validate", || Recording::read_log(text.as_bytes()).unwrap());
        self.ratios.push(("Searching and writing the log: times serde_json's time".into(), write / serialize));
        self.ratios.push(("Reading and validating the log: times serde_json's time".into(), read / deserialize));
        let replay = self.time("log/replay/search and validate", || search.replay().unwrap());
        self.ratios.push(("Searching into a replay: times serde_json's reading time".into(), replay / deserialize));
    }
}

/// The cheapest that `serde_json` gets: a flat struct that borrows its text.
#[derive(Serialize, Deserialize)]
struct Line<'a> {
    #[serde(borrow)]
    event: Cow<'a, str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    node: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    parent: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    action: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    state: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    g: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    h: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    f: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    fate: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    earlier: Option<u32>,
}

fn main() {
    if let Ok(name) = std::env::var(AS_RIVAL) {
        return println!("{:?}", rival_on_worst(&name)());
    }
    let criterion = Criterion::default()
        .sample_size(20)
        .warm_up_time(Duration::from_millis(200))
        .measurement_time(Duration::from_secs(1));
    let mut bench = Bench { criterion: criterion.configure_from_args(), ratios: Vec::new() };
    bench.worst();
    bench.korf();
    bench.beam();
    bench.grids();
    bench.log();
    bench.class();
    bench.ratios.iter().filter(|(_, ratio)| !ratio.is_nan()).for_each(|(name, ratio)| println!("{ratio:8.2}  {name}"));
}
