// Runs `main` once for each request, with the solution's globals made anew. See host.rs for the protocol.
// Every name starts with "kote", because the solution's own names share this package.
package main

import (
	koteOS "os"
	koteReflect "reflect"
	koteRuntime "runtime"
)

// A new process gets its zeroed memory for free, so it is quicker for a case that needs more than this.
const koteMostBytes = 16 << 20

// globals.rs writes the methods of koteSolution for this type.
type koteCase struct{}

type koteSolution interface {
	globals() []interface{}
	run()
}

// This file comes first, and Go cannot see through the interface, so no initialiser of the solution has run yet.
var _ = koteServe(koteCase{})

// Returns only if this process is not a host.
func koteServe(hidden interface{}) bool {
	if koteOS.Getenv("KOTE_HOST") == "" {
		return false
	}
	solution, requests, replies := hidden.(koteSolution), koteOS.Stdin, koteOS.Stdout
	var globals []koteReflect.Value
	var globalBytes, allocatedBefore uint64
	for _, pointer := range solution.globals() {
		global := koteReflect.ValueOf(pointer).Elem()
		globals = append(globals, global)
		globalBytes += uint64(global.Type().Size())
	}
	var memory koteRuntime.MemStats
	// A goroutine that outlives its case could print into the next one.
	for koteRuntime.NumGoroutine() == 1 {
		replies.WriteString("0\n")
		koteRuntime.ReadMemStats(&memory)
		if globalBytes+memory.TotalAlloc-allocatedBefore > koteMostBytes {
			break
		}
		allocatedBefore = memory.TotalAlloc
		if _, err := requests.Read([]byte{0}); err != nil {
			break
		}
		for _, global := range globals {
			global.Set(koteReflect.Zero(global.Type()))
		}
		koteRunOnStreams(solution)
	}
	koteOS.Exit(1)
	return true
}

func koteRunOnStreams(solution koteSolution) {
	open := func(path string, access int) *koteOS.File {
		file, err := koteOS.OpenFile(path, access, 0)
		if err != nil {
			koteOS.Exit(1)
		}
		return file
	}
	koteOS.Stdin = open("../stdin", koteOS.O_RDONLY)
	defer koteOS.Stdin.Close()
	koteOS.Stdout = open("../stdout", koteOS.O_WRONLY|koteOS.O_APPEND)
	defer koteOS.Stdout.Close()
	koteOS.Stderr = open("../stderr", koteOS.O_WRONLY|koteOS.O_APPEND)
	defer koteOS.Stderr.Close()
	solution.run()
}
