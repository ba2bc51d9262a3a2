package halite

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
)

// MinGeneratedSide leaves each of six players a tile to start on.
const MinGeneratedSide = 6

// Generate returns a fair map and its first frame: one smoothed random tile per player, mirrored
// where the tiling allows. Sides shrink to a whole number of tiles. The maps resemble the official
// ones, but a seed does not give the official map of that seed.
func Generate(width, height, players int, seed uint64) (*Map, Frame, error) {
	if players < 2 || players > MaxPlayers {
		return nil, Frame{}, fmt.Errorf("a game takes 2 to %d players, not %d", MaxPlayers, players)
	}
	if min(width, height) < MinGeneratedSide || max(width, height) > MaxSide {
		return nil, Frame{}, fmt.Errorf("the map is %dx%d, but sides must be %d to %d",
			width, height, MinGeneratedSide, MaxSide)
	}
	random := rand.New(rand.NewPCG(seed, 0))
	across, down := players, 1
	if players > 2 && players%2 == 0 {
		across, down = players/2, 2
	}
	if random.IntN(2) == 0 {
		across, down = down, across
	}
	tileWidth, tileHeight := width/across, height/down
	m, err := NewMap(tileWidth*across, tileHeight*down)
	if err != nil {
		return nil, Frame{}, err
	}
	shift := 0
	if players == 2 && m.Width%2 == 0 && m.Height%2 == 0 {
		shift = random.IntN(2)
	}
	source := make([]int, m.Squares()) // where in the tile each square comes from
	f, seated := m.NewFrame(), uint8(0)
	for square := range source {
		x, y := m.XY(square)
		x, y = x+shift*(y/tileHeight)*(m.Width/2), y+shift*(x/tileWidth)*(m.Height/2)
		source[square] = fold(y%m.Height, tileHeight, down)*tileWidth + fold(x%m.Width, tileWidth, across)
		if source[square] == tileHeight/2*tileWidth+tileWidth/2 {
			seated++
			f.Owner[square] = seated
		}
	}
	m.Production = terrain(m, source, noise(tileWidth, tileHeight, random), 6+random.IntN(10))
	f.Strength = terrain(m, source, noise(tileWidth, tileHeight, random), 150+random.IntN(106))
	for square, owner := range f.Owner {
		if owner != Neutral {
			m.Production[square] = max(m.Production[square], 1)
		}
	}
	return m, f, nil
}

// fold maps a coordinate into a tile. An even number of tiles alternate as mirror images.
func fold(at, size, tiles int) int {
	if tiles%2 == 0 && at/size%2 == 1 {
		return size - 1 - at%size
	}
	return at % size
}

// noise multiplies ever finer grids of random factors, which makes a few rich patches in poor land.
func noise(width, height int, random *rand.Rand) []float64 {
	tile := slices.Repeat([]float64{1}, width*height)
	for grid := 4; grid/4 < max(width, height); grid *= 4 {
		factors := make([]float64, grid*grid)
		for i := range factors {
			factors[i] = 0.08 + 0.8*math.Pow(random.Float64(), 1.5)
		}
		for i := range tile {
			tile[i] *= factors[i/width*grid/height*grid+i%width*grid/width]
		}
	}
	return tile
}

// terrain lays a tile over the map, blurs it and scales it to a peak. Whole numbers keep the
// players' tiles exactly alike, whichever way round the sums are taken.
func terrain(m *Map, source []int, tile []float64, peak int) []uint8 {
	level, blurred := make([]int64, len(source)), make([]int64, len(source))
	for square, from := range source {
		level[square] = 1 + int64(tile[from]*(1<<40))
	}
	for range 1 + m.TurnLimit()/50 {
		for square, r := range m.Reach {
			blurred[square] = (8*level[square] + level[r[North]] + level[r[East]] + level[r[South]] + level[r[West]]) / 12
		}
		level, blurred = blurred, level
	}
	top, scaled := slices.Max(level), make([]uint8, len(source))
	for square, l := range level {
		scaled[square] = uint8((l*int64(peak) + top/2) / top)
	}
	return scaled
}
