package metrics

import (
	"hash/maphash"
	"sync"
)

// chunk is some whole lines as deflate blocks that end on a byte, so that chunks
// can follow one another. Its bytes are never written to, so a scrape can send
// them while the next one replaces them.
type chunk struct {
	deflated []byte
	sum      checksum
}

// renderer appends lines. It runs outside the store's lock, so it reads only what nothing changes.
type renderer func(text) text

// part is the place of a cached chunk in a scrape.
type part struct {
	*chunk
	// render is set if the chunk is stale.
	render renderer
	// preceding, if set, gives the last lines before the chunk, which it may then refer back to.
	preceding renderer
}

// plan is the parts of a scrape, in order.
type plan []part

// header adds a family's header.
func (p *plan) header(f family) {
	*p = append(*p, part{chunk: &chunk{}, render: func(t text) text { return t.header(f) }})
}

// packer puts one scrape together at a time, with one more goroutine to share the compressing.
type packer struct {
	chunks []*chunk
	// pending holds lines that are rendered at every scrape, and not yet packed.
	pending text
	// Such lines seldom change, so their chunks are kept for one more scrape, by a hash of the text.
	recent, older map[uint64]*chunk
	seed          maphash.Seed

	own, second *compressor
	// planned holds the stale parts of the plan, and queue some of those that are being written.
	planned, queue chan part
	sharing        sync.WaitGroup
	buffers        *sync.Pool // of *text; the runtime holds on to a pool, and must not hold the fleet with it
}

func newPacker() *packer {
	newBuffer := func() any { return new(make(text, 0, maxPending+maxPending/8)) } // with room for the line that fills it
	return &packer{own: newCompressor(), second: newCompressor(), seed: maphash.MakeSeed(), buffers: &sync.Pool{New: newBuffer}}
}

// begin sets the second goroutine to work on the plan, with which the scrape will end.
func (p *packer) begin(parts plan) {
	p.older, p.recent = p.recent, make(map[uint64]*chunk, len(p.recent))
	stale := 0
	for _, next := range parts {
		if next.render != nil {
			stale++
		}
	}
	p.planned, p.queue = make(chan part, stale), make(chan part, 8)
	for _, next := range parts {
		if next.render != nil {
			p.planned <- next
		}
	}
	close(p.planned)
	p.sharing.Go(func() { p.work(p.second) })
}

func (p *packer) work(c *compressor) {
	for _, parts := range [...]chan part{p.planned, p.queue} {
		for stale := range parts {
			c.refresh(stale)
		}
	}
}

func (p *packer) header(f family) {
	p.flush()
	p.pending = p.pending.header(f)
}

const (
	// linesPerChunk is the average, and maxPending bounds the text that is held uncompressed.
	linesPerChunk = 128
	maxPending    = 64 << 10
)

// line takes pending with one more line, about the thing of the given name. Names
// decide where chunks end, so a line that comes or goes disturbs only its own chunk.
func (p *packer) line(name string, pending text) {
	if p.pending = pending; len(pending) >= maxPending || maphash.String(p.seed, name)%linesPerChunk == 0 {
		p.flush()
	}
}

func (p *packer) flush() {
	if len(p.pending) == 0 {
		return
	}
	key := maphash.Bytes(p.seed, p.pending)
	next := part{chunk: p.older[key]}
	if next.chunk == nil {
		lines := p.buffers.Get().(*text)
		*lines, p.pending = p.pending, *lines
		next = part{chunk: &chunk{}, render: func(t text) text {
			defer p.buffers.Put(lines)
			return append(t, *lines...)
		}}
	}
	p.recent[key], p.pending = next.chunk, p.pending[:0]
	p.add(next)
}

func (p *packer) add(next part) {
	if p.chunks = append(p.chunks, next.chunk); next.render == nil {
		return
	}
	select {
	case p.queue <- next:
	default:
		p.own.refresh(next)
	}
}

// finish ends the scrape with the parts of a plan.
func (p *packer) finish(parts plan) Scrape {
	p.flush()
	close(p.queue)
	p.work(p.own)
	p.sharing.Wait()
	for _, next := range parts {
		p.chunks = append(p.chunks, next.chunk)
	}
	scrape := Scrape{deflated: make([][]byte, 0, len(p.chunks))}
	for _, c := range p.chunks {
		if c.deflated != nil {
			scrape.deflated = append(scrape.deflated, c.deflated)
			scrape.sum.add(c.sum)
		}
	}
	clear(p.chunks)
	p.chunks = p.chunks[:0]
	return scrape
}
