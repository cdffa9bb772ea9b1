// The page's connection to the saved games, and to the other tabs that share them.
import { useLayoutEffect } from "preact/hooks";
import { copyName } from "./build";
import { openChannel, Saves, type TabNews } from "./saves";

export const saves = new Saves(copyName);

const channel = openChannel(copyName);

export const tellTabs = (news: TabNews) => channel?.postMessage(news);

export function useTabNews(hear: (news: TabNews) => void): void {
  useLayoutEffect(() => {
    const listener = ({ data }: MessageEvent<TabNews>) => hear(data);
    channel?.addEventListener("message", listener);
    return () => channel?.removeEventListener("message", listener);
  }, []);
}
