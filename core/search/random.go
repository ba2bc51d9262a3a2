package search

import "math/bits"

// random is a 32-bit xorshift generator: as fast on 32-bit x86, and the same everywhere.
type random uint32

func seeded(seed uint32) random { return random((seed+1)*0x9E3779B1 | 1<<16) }

func (r *random) next() uint32 {
	x := uint32(*r)
	x ^= x << 13
	x ^= x >> 17
	x ^= x << 5
	*r = random(x)
	return x
}

// below is uniform in [0, n), for n up to 1<<16.
func (r *random) below(n int) int { return int(r.next() >> 16 * uint32(n) >> 16) }

// exponential has a mean of about 256/ln 2: the negated logarithm, base 2, of a uniform fraction.
func (r *random) exponential() int32 {
	x := r.next()
	zeros := bits.LeadingZeros32(x)
	return int32(zeros)<<8 + 255 - int32(x<<(zeros+1)>>24)
}

func pick[T any](r *random, from []T) T { return from[r.below(len(from))] }
