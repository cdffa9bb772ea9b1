import { Page } from "../ui/Page";

export const Home = () => (
  <Page title="">
    <h1>Divvy</h1>
  </Page>
);
