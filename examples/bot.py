#!/usr/bin/env python3
"""A bot for both games: `--bots exec:examples/bot.py` in the lab, or `bot.py ws://HOST/r/CODE/ws` live."""
import asyncio
import json
import sys
from typing import Any


def choose(view: dict[str, Any]) -> str:
    """In You Can't Win, save the highest unbarred card for last. In The Robbery, go with the crowd."""
    if view["game"] == "cant-win":
        worth = {f"play {row}": card["number"] for row, card in enumerate(view["deck"], 1)}
        worth |= {f"play {barred['card']}": -1 for barred in view["barred"]}
        return str(min(view["legal"], key=lambda move: worth.get(move, -2), default="pass"))
    if "offer" in view["legal"] and not view["offers"]:
        share = view["pot"] // sum(seat["alive"] for seat in view["seats"])
        return "offer " + " ".join(str(share * seat["alive"]) for seat in view["seats"])
    backed = max(view["offers"], key=lambda offer: len(offer["backers"]), default={"id": 0})
    return move if (move := f"back {backed['id']}") in view["legal"] else "pass"


async def play_live(url: str) -> None:
    from websockets.client import connect  # Debian's python3-websockets
    async with connect(url) as socket:
        await socket.send(json.dumps({"type": "join", "name": "Example bot"}))
        async for text in socket:
            message = json.loads(text)
            if message["type"] == "error":
                print(message["message"], file=sys.stderr)
            elif (view := message.get("view")) and (move := choose(view)) != "pass":
                once = f"{message['room']['round']} {view['decision']} {move:.30}"  # an id is played once
                await socket.send(json.dumps({"type": "move", "id": once, "move": move}))
            elif view and view["phase"] == "job_talk" and view["seat"] in message["room"]["waiting"]:
                await socket.send(json.dumps({"type": "ready"}))


if len(sys.argv) > 1:
    asyncio.run(play_live(sys.argv[1]))
else:
    for line in sys.stdin:
        print(choose(json.loads(line)["view"]), flush=True)
