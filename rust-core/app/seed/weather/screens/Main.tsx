import { Button, Empty, Progress, Row, Screen, Text, navigate, store } from "graft";
import { Report } from "../Report";
import type { City } from "../service";
import { useForecast } from "../useForecast";

export default function Main() {
  const city = store.get<City>("city");
  return (
    <Screen title="Weather">
      {city ? (
        <CityWeather key={city.id} city={city} />
      ) : (
        <Empty icon="cloud-sun" title="Where are you?" message="Choose a city to see its week ahead.">
          <Button icon="search" onPress={() => navigate("Search")}>
            Choose a city
          </Button>
        </Empty>
      )}
    </Screen>
  );
}

function CityWeather({ city }: { city: City }) {
  const { forecast, status, refresh } = useForecast(city);
  return (
    <>
      <Row align="center">
        <Text variant="title" grow>
          {city.name}
        </Text>
        <Button variant="text" icon="search" a11yLabel="Change the city" onPress={() => navigate("Search")} />
        <Button
          variant="text"
          icon="refresh-cw"
          a11yLabel="Refresh"
          disabled={status === "loading"}
          onPress={refresh}
        />
      </Row>
      {status === "loading" && <Progress a11yLabel="Fetching the forecast" />}
      {status === "failed" && forecast && (
        <Text color="warning">The weather service is out of reach. This is its last forecast.</Text>
      )}
      {status === "failed" && !forecast && (
        <Empty
          icon="cloud-off"
          title="No forecast yet"
          message="The weather service is out of reach. Are you online?"
        >
          <Button onPress={refresh}>Try again</Button>
        </Empty>
      )}
      {forecast && <Report {...forecast} />}
    </>
  );
}
