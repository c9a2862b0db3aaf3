import { expect, test } from "vitest";
import { file, toolmenu } from "../fixtures/run";

const MENU = "get_reservation(reservation_id)\nfind_booking(id)\ncancel_reservation(reservation_id)\n";

test("prints each pair with its reasons", () => {
  const { status, stdout } = toolmenu(["overlap", file("hotel.txt", MENU)]);
  expect(status).toBe(0);
  expect(stdout).toMatch(/^\d\.\d\d +duplicate +get_reservation ~ find_booking\n +Both get a reservation/);
  expect(stdout).toContain("1 duplicate pair and 0 confusable pairs among 3 tools.");
});

test("says so when there is nothing", () => {
  expect(toolmenu(["overlap", "-"], "get_room(id)\n").stdout).toBe("No overlap among 1 tool.\n");
});

test("--all adds the pairs below the line, each once and after the warnings", () => {
  const { pairs } = toolmenu(["overlap", "--all", "--format", "json", file("hotel.txt", MENU)]).json();
  expect(pairs.map(({ level }) => level)).toEqual(["duplicate", "near", "near"]);
  expect(pairs[0]).toMatchObject({
    a: "get_reservation",
    b: "find_booking",
    kind: "twins",
    servers: ["hotel", "hotel"],
  });
});

test("tells apart two servers' tools of one name", () => {
  const files = ["home.txt", "work.txt"].map((name) => file(name, "send_email(to, body)\n"));
  expect(toolmenu(["overlap", ...files]).stdout).toContain("send_email (home) ~ send_email (work)");
});
