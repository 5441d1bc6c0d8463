package main

import (
	"syscall"
	"testing"
	"time"
)

func BenchmarkEval(b *testing.B) {
	e := newInProcess(b)
	generated := e.load(0)
	e.scrape()
	for i := range profiledMachines {
		e.put(generated.FailingMachine(i, 1))
	}
	e.now = e.now.Add(time.Minute)
	e.Store.View()
	var a, z syscall.Rusage
	syscall.Getrusage(0, &a)
	for b.Loop() {
		e.Store.View()
	}
	syscall.Getrusage(0, &z)
	b.ReportMetric(float64(z.Utime.Nano()+z.Stime.Nano()-a.Utime.Nano()-a.Stime.Nano())/1e6/float64(b.N), "cpu-ms")
}
