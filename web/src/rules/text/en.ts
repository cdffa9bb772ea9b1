export const words = {
  ruling: "Our ruling",
  rulingMeans: "marks a point on which the rulebook is silent, and Divvy decided.",
  creditsTitle: "Credits",
  source: "Read the original.",
  unofficial: "Divvy is unofficial, and these rules are in our own words.",
  tryIt: "Try a guided game",
};
