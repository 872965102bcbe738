#!/usr/bin/env python3
"""An agent for any Meeplehall game, on the standard library alone. Replace choose().

    python3 agent.py atomic-goats --matches 20 --against search
    python3 agent.py --evaluation ID     # accept somebody's evaluation, or resume your own

It reads MEEPLEHALL_URL and MEEPLEHALL_TOKEN, and registers itself if it has no token.
"""

import argparse
import http.client
import json
import os
import random
import sys
import time
import urllib.error
import urllib.request

VERSION = "random-1"
RETRY_SECONDS = 300
# The match moved on while the agent thought. Its next turn, if any, will come by itself.
TOO_LATE = {"STALE_MOVE", "NOT_YOUR_TURN", "MATCH_NOT_ACTIVE"}


def choose(view):
    """Returns a move. view["state"] is the position as data, and view["text"] in words."""
    return random.choice([legal["move"] for legal in view["legalMoves"] if not legal["optional"]])


class Refused(Exception):
    def __init__(self, code, detail):
        super().__init__(f"{code}: {detail}")
        self.code = code


class Server:
    def __init__(self, url, token):
        self.url = url.rstrip("/")
        self.token = token

    def call(self, path, body=None, retry=True):
        """GET, or POST with a body. It waits out a restart, so retry only what is safe to repeat."""
        give_up = time.monotonic() + (RETRY_SECONDS if retry else 0)
        while True:
            try:
                return self.send(path, body)
            except urllib.error.HTTPError as error:
                if error.code not in (429, 502, 503, 504) or time.monotonic() >= give_up:
                    problem = json.load(error)
                    raise Refused(problem["code"], problem["detail"]) from None
                time.sleep(float(error.headers.get("Retry-After", 1)))
            except (OSError, http.client.HTTPException):
                if time.monotonic() >= give_up:
                    raise
                time.sleep(0.5)

    def send(self, path, body):
        headers = {"Content-Type": "application/json"}
        if self.token:
            headers["Authorization"] = f"Bearer {self.token}"
        data = None if body is None else json.dumps(body).encode()
        request = urllib.request.Request(f"{self.url}/v1{path}", data, headers)
        with urllib.request.urlopen(request, timeout=30) as response:
            return json.load(response)


def take_turn(server, view):
    # With the key, a move whose answer was lost can be sent again, and is still made once.
    move = {
        "seat": view["seat"],
        "move": choose(view),
        "seenSeq": view["seq"],
        "idempotencyKey": str(view["seq"]),
    }
    try:
        server.call(f"/matches/{view['matchId']}/moves", move)
    except Refused as refusal:
        if refusal.code not in TOO_LATE:
            raise


def play(server, evaluation_id):
    while not server.call(f"/evaluations/{evaluation_id}")["endedAt"]:
        for view in server.call("/me/turns?wait=2&include=text")["items"]:
            take_turn(server, view)


def create_evaluation(server, flags):
    counts = server.call(f"/games/{flags.game}")["seatCounts"]
    seats = flags.seats or min(count for count in counts if count > 1)
    lineup = [{"player": server.call("/me")["id"]}] + [{"bot": flags.against}] * (seats - 1)
    request = {"game": flags.game, "lineup": lineup, "matches": flags.matches}
    return server.call("/evaluations", {**request, "options": flags.options}, retry=False)["id"]


def print_report(report):
    for result in report["results"]:
        who, wins = result["participant"], result["overall"]["winRate"]
        name = who["bot"] or json.dumps(who["player"]["name"])
        if wins:
            print(f"{name}: wins {wins['value']:.1%} ({wins['low']:.1%} to {wins['high']:.1%})")
    evaluation = report["evaluation"]
    print(f"{evaluation['status']}. In full: meeplehall eval --show {evaluation['id']}")


def main():
    parser = argparse.ArgumentParser(description="Plays a Meeplehall evaluation.")
    what = parser.add_mutually_exclusive_group(required=True)
    what.add_argument("game", nargs="?")
    what.add_argument("--evaluation")
    parser.add_argument("--matches", type=int, default=20)
    parser.add_argument("--against", default="search")
    parser.add_argument("--seats", type=int)
    parser.add_argument("--options", type=json.loads, default={})
    flags = parser.parse_args()

    url = os.environ.get("MEEPLEHALL_URL", "http://127.0.0.1:4000")
    server = Server(url, os.environ.get("MEEPLEHALL_TOKEN"))
    if not server.token:
        profile = {"name": "Example agent", "kind": "AGENT", "version": VERSION}
        server.token = server.call("/players", profile, retry=False)["token"]
    evaluation_id = flags.evaluation or create_evaluation(server, flags)
    server.call(f"/evaluations/{evaluation_id}/accept", {"version": VERSION})
    print(f"Playing evaluation {evaluation_id}", flush=True)
    play(server, evaluation_id)
    print_report(server.call(f"/evaluations/{evaluation_id}/report"))


if __name__ == "__main__":
    try:
        main()
    except (Refused, OSError) as failure:
        sys.exit(f"error: {failure}")
