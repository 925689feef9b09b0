class Main { int missing = "!"; }
