// Says whether the relay named can carry a game: `npm run check-relay -- URL`.
import { checkRelay } from "../support/relay-check";

const [url, ...rest] = process.argv.slice(2);
if (!url || !/^wss?:\/\//.test(url) || rest.length > 0) {
  console.error("Usage: npm run check-relay -- wss://relay.example.com");
  process.exit(2);
}

try {
  const { authenticated } = await checkRelay(url);
  const how = authenticated ? ", after authentication" : "";
  console.log(`${url} works: it stored an event from a new key and gave it back${how}.`);
} catch (error) {
  // A name with several addresses fails with one error for each, and no message of its own.
  const cause: unknown = error instanceof AggregateError ? error.errors[0] : error;
  console.error(`${url} failed: ${cause instanceof Error ? cause.message : String(cause)}`);
  process.exitCode = 1;
}
