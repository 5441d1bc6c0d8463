package metrics

import (
	"bytes"

	"github.com/klauspost/compress/flate"
)

// compressionLevel is no slower on such repetitive text than the lowest, and a seventh smaller.
const compressionLevel = 5

// compressor makes chunks, one at a time. It keeps its buffers for the next.
type compressor struct {
	lines, dictionary text
	deflated          bytes.Buffer
	writer            *flate.Writer
}

func newCompressor() *compressor {
	writer, _ := flate.NewWriter(nil, compressionLevel) // the level is valid
	return &compressor{writer: writer}
}

// refresh renders a stale part into its chunk.
func (c *compressor) refresh(stale part) {
	if c.lines = stale.render(c.lines[:0]); len(c.lines) == 0 {
		*stale.chunk = chunk{}
		return
	}
	if c.dictionary = c.dictionary[:0]; stale.preceding != nil {
		c.dictionary = stale.preceding(c.dictionary)
	}
	c.deflated.Reset()
	c.writer.ResetDict(&c.deflated, c.dictionary)
	_, _ = c.writer.Write(c.lines) // a bytes.Buffer does not fail
	_ = c.writer.Flush()
	*stale.chunk = chunk{bytes.Clone(c.deflated.Bytes()), checksumOf(c.lines)}
}
