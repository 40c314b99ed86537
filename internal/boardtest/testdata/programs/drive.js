const n = 5 - require("fs").readFileSync(0, "utf8").split(/\s+/)[2].lastIndexOf("x");
console.log(n + "\nx r".repeat(n));
