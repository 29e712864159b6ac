#!/usr/bin/env bash
# How time and memory grow. Needs a release build, GNU time and jq.
# Given a file of 15-puzzles (16 tiles a line, goal blank-first), it solves those too.
set -euo pipefail
tiletrace=$(dirname "$0")/../target/release/tiletrace
scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT
hard="14 13 15 7 11 12 9 5 6 0 2 1 4 8 10 3"

# Prints seconds and peak kilobytes; the command's own output is left in $scratch/out.
measure() {
    command time -q -f '%e %M' -o "$scratch/time" "$tiletrace" "$@" >"$scratch/out" 2>/dev/null || true
    cat "$scratch/time"
}

read -r _ idle < <(measure solve example)
for expansions in 500000 950000 1900000 3900000; do
    read -r _ peak < <(measure solve "$hard" --goal blank-first --max-expansions $expansions --json)
    jq -r --argjson peak $((peak - idle)) '"A*: \(.opened) nodes, \($peak * 1024 / .opened | round) bytes a node"' "$scratch/out"
done

for expansions in 1000000 100000000; do
    read -r _ peak < <(measure solve "$hard" --goal blank-first --algorithm idastar --max-expansions $expansions --json)
    echo "IDA*: $expansions expansions, $peak KB"
done

# The first is as long as blind search on Worst, and the second ten times that.
for expansions in 166000 1660000; do
    read -r seconds peak < <(measure trace "$hard" --goal blank-first --algorithm bfs --max-expansions $expansions --max-events 9000000)
    mv "$scratch/out" "$scratch/log.jsonl"
    read -r read_seconds read_peak < <(measure solve "$scratch/log.jsonl" --max-events 9000000 --json)
    echo "log of $(wc -l <"$scratch/log.jsonl") lines: written in $seconds s, $peak KB; read in $read_seconds s, $read_peak KB"
done

export TILETRACE_CACHE=$scratch/cache
read -r seconds peak < <(measure solve "1 0 2 3 4 5 6 7 8 9 10 11 12 13 14 15" --goal blank-first --heuristic pattern-db)
echo "pattern database: built in $seconds s, $peak KB"

if [ $# -gt 0 ]; then
    SECONDS=0
    while read -r board; do
        "$tiletrace" solve "$board" --goal blank-first --algorithm idastar --move-order ULRD --heuristic pattern-db --json
    done <"$1" | jq -sr '"\(length) boards: \(map(.cost) | add) moves, \(map(.generated) | add) nodes generated"'
    echo "solved in $SECONDS s"
fi
