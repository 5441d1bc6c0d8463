package metrics

import "hash/crc32"

// checksum is gzip's trailer for some text. Those of two texts give that of both, without the texts.
type checksum struct {
	size int
	crc  uint32
	// shift is x^(8·size) modulo the CRC's polynomial: the factor by which the text changes the CRC of what comes before it.
	shift uint32
}

// In a CRC's polynomials the highest bit stands for x^0.
const (
	polynomialOne uint32 = 1 << 31
	byteShift            = polynomialOne >> 8
)

func checksumOf(lines text) checksum {
	sum := checksum{len(lines), crc32.ChecksumIEEE(lines), polynomialOne}
	for n, power := len(lines), byteShift; n > 0; n, power = n/2, multiply(power, power) {
		if n%2 == 1 {
			sum.shift = multiply(sum.shift, power)
		}
	}
	return sum
}

// add extends the size and the CRC, but not the shift, by those of the text that follows.
func (c *checksum) add(next checksum) {
	c.size, c.crc = c.size+next.size, multiply(c.crc, next.shift)^next.crc
}

// multiply multiplies two polynomials modulo the CRC's. Masks stand in for branches, which would be mispredicted.
func multiply(a, b uint32) (product uint32) {
	for ; a != 0; a <<= 1 {
		product ^= b & -(a >> 31)
		b = b>>1 ^ crc32.IEEE&-(b&1)
	}
	return product
}
