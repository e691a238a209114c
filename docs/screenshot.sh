#!/usr/bin/env bash
# Plays part of a round in tmux, and saves the screen as docs/screenshot.svg.
set -euo pipefail
cd "$(dirname "$0")/.."

cargo build --bin hangman --example screenshot
folder=$(mktemp -d)
own_tmux() { tmux -u -f /dev/null -S "$folder/socket" "$@"; }
trap 'own_tmux kill-server; rm -r "$folder"' EXIT

own_tmux new-session -d -x 80 -y 24 \
    'env -u NO_COLOR target/debug/hangman --lang en --messages en --art gallows --no-history --category birds --seed 5'
sleep 1
own_tmux send-keys e a t i s '?' o
sleep 1
own_tmux capture-pane -e -p | target/debug/examples/screenshot >docs/screenshot.svg
