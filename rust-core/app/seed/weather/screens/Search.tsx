import {
  Button,
  Empty,
  List,
  ListItem,
  Progress,
  Screen,
  TextField,
  back,
  store,
  useEffect,
  useState,
} from "graft";
import { type City, findCities } from "../service";

const TYPING_PAUSE_MS = 400;

type Found = City[] | "nothing asked" | "searching" | "failed";

export default function Search() {
  const [query, setQuery] = useState("");
  const [attempt, setAttempt] = useState(1);
  const [found, setFound] = useState<Found>("nothing asked");
  const name = query.trim();

  useEffect(() => {
    if (name.length < 2) return setFound("nothing asked");
    setFound("searching");
    let isWanted = true;
    const timer = setTimeout(async () => {
      const answer = await findCities(name).catch(() => "failed" as const);
      if (isWanted) setFound(answer);
    }, TYPING_PAUSE_MS);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [name, attempt]);

  return (
    <Screen title="Choose a city">
      <TextField label="City" autoFocus value={query} onChange={setQuery} />
      <Results found={found} onRetry={() => setAttempt(attempt + 1)} />
    </Screen>
  );
}

function Results({ found, onRetry }: { found: Found; onRetry: () => void }) {
  if (found === "nothing asked") return <Empty icon="map-pin" message="Type the name of a city or town." />;
  if (found === "searching") return <Progress a11yLabel="Searching" />;
  if (found === "failed") {
    return (
      <Empty
        icon="cloud-off"
        title="The search failed"
        message="The weather service is out of reach. Are you online?"
      >
        <Button onPress={onRetry}>Try again</Button>
      </Empty>
    );
  }
  if (found.length === 0)
    return <Empty icon="search-x" title="No such place" message="Check the spelling." />;

  function choose(city: City) {
    store.set("city", city);
    back();
  }

  return (
    <List>
      {found.map((city) => (
        <ListItem
          key={city.id}
          icon="map-pin"
          title={city.name}
          subtitle={[city.admin1, city.country].filter(Boolean).join(", ")}
          onPress={() => choose(city)}
        />
      ))}
    </List>
  );
}
