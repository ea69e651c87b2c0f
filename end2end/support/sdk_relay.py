"""Runs nostr-sdk's in-memory relay on loopback, until its input closes.

Usage: sdk_relay.py PORT [--auth]
"""

import asyncio
import sys

from nostr_sdk import (
    LocalRelayBuilder,
    LocalRelayBuilderNip42,
    LocalRelayBuilderNip42Mode,
    RateLimit,
)


async def serve(port: int, demands_auth: bool) -> None:
    """The rate limit is raised because tests play faster than people do."""
    limit = RateLimit(max_reqs=1000, notes_per_minute=100_000)
    builder = LocalRelayBuilder().addr("127.0.0.1").port(port).rate_limit(limit)
    if demands_auth:
        builder = builder.nip42(LocalRelayBuilderNip42(mode=LocalRelayBuilderNip42Mode.BOTH))
    relay = builder.build()
    await relay.run()
    await asyncio.to_thread(sys.stdin.read)
    relay.shutdown()


if __name__ == "__main__":
    asyncio.run(serve(int(sys.argv[1]), "--auth" in sys.argv[2:]))
