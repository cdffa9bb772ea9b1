import assert from "node:assert/strict";
import { test } from "node:test";

import { load } from "./load.js";

const { readAddress } = load("invite/container/typed");

const reads = (expected, ...typings) =>
  typings.forEach((typed) => assert.deepEqual(readAddress(typed, new URL("http://localhost:8080/")), expected, typed));

test("an address gets the port that this browser uses, unless it names one", () => {
  const url = "http://192.168.1.20:8080/";
  reads({ url }, " 192.168.1.20 ", "HTTP://192.168.1.20", "192,168,1,20", "192.168.001.020", `${url}r/KQTX#token=x`);
  reads({ url: "http://192.168.1.20:3488/" }, "192.168.1.20:3488");
  reads({ url: "http://anns-mac.local:8080/" }, "Anns-Mac.local");
  reads({ url: "http://[fd00::5]:8080/" }, "[fd00::5]");
  reads({ url: "https://divvy.example.org/" }, "https://divvy.example.org");
});

test("an address that no phone can open is refused with the reason", () => {
  reads({ problem: "notAnAddress" }, "", "laptop", "192.168.1", "192.168.1.256", "192.168.1.2o", "255.255.255.0");
  reads({ problem: "notAnAddress" }, "10.0.0.5:0", "10.0.0.5:70000", "ftp://10.0.0.5", "a@10.0.0.5", "[1]", "<b>.org");
  reads({ problem: "onlyHere" }, "localhost", "http://localhost:3488/", "127.0.0.1", "0.0.0.0", "[0::1]");
  reads({ problem: "noNetwork" }, "169.254.3.7", "[fe80::1]");
});
