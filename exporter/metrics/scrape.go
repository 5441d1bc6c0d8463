package metrics

import (
	"bufio"
	"encoding/binary"
	"io"
	"net"

	"github.com/klauspost/compress/flate"
)

// Scrape is one complete exposition. It is safe to send at any later time.
type Scrape struct {
	deflated [][]byte
	sum      checksum
}

// Browsers, wget and curl read only the first member of a gzip stream, so the
// chunks are sent as one: a header, their blocks, an empty last block, and the sums.
const (
	gzipHeader  = "\x1f\x8b\x08\x00\x00\x00\x00\x00\x00\xff"
	lastBlock   = "\x03\x00"
	trailerSize = 8
	// writeSize is large because each write is a system call.
	writeSize = 256 << 10
)

// TextSize returns the number of bytes that WriteText writes.
func (s Scrape) TextSize() int { return s.sum.size }

// GzipSize returns the number of bytes that WriteGzip writes.
func (s Scrape) GzipSize() int {
	size := len(gzipHeader) + len(lastBlock) + trailerSize
	for _, blocks := range s.deflated {
		size += len(blocks)
	}
	return size
}

// WriteGzip writes the exposition as one gzip member.
func (s Scrape) WriteGzip(w io.Writer) error {
	buffered := bufio.NewWriterSize(w, min(s.GzipSize(), writeSize)) // it keeps the first error for Flush
	_, _ = buffered.WriteString(gzipHeader)
	for _, blocks := range s.deflated {
		_, _ = buffered.Write(blocks)
	}
	trailer := binary.LittleEndian.AppendUint32([]byte(lastBlock), s.sum.crc)
	_, _ = buffered.Write(binary.LittleEndian.AppendUint32(trailer, uint32(s.sum.size)))
	return buffered.Flush()
}

// WriteText writes the exposition uncompressed. Inflating it takes about as long
// as sending it, so one buffer is filled while another is sent.
func (s Scrape) WriteText(w io.Writer) error {
	const buffers = 3
	empty, full := make(chan []byte, buffers), make(chan []byte, buffers)
	defer close(empty)
	for range buffers {
		empty <- make([]byte, min(s.sum.size, writeSize))
	}
	var inflateErr error
	go func() {
		defer close(full)
		blocks := append(append(net.Buffers(nil), s.deflated...), []byte(lastBlock)) // reading consumes it
		plain, left := flate.NewReader(&blocks), s.sum.size
		for buffer := range empty {
			n, err := io.ReadFull(plain, buffer[:min(left, len(buffer))])
			if left, inflateErr = left-n, err; n == 0 || err != nil {
				return
			}
			full <- buffer[:n]
		}
	}()
	for buffer := range full {
		if _, err := w.Write(buffer); err != nil {
			return err
		}
		empty <- buffer
	}
	return inflateErr
}
