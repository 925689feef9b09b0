console.log("!";
