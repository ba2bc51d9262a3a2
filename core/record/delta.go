package record

// A state is stored as the number of its rows and then, until they are all known, by turns:
//
//   - how many rows are just as the previous state's next rows predict;
//   - one row that is not: which previous row it comes from (0 for none, else 1 + its index), a mask
//     of the columns that differ from that row's prediction, and each difference.
//
// An ordinary frame takes about 20 bytes, whatever the number of units.

// The last columns of a row are clocks, each predicted to move as it last did.
const firstClock = 6

// lookAhead is how many rows can vanish at once before the next is no longer found.
const lookAhead = 32

// forecast is the rows expected of the next state. Writer and reader keep the same one.
type forecast struct {
	rows, spare []prediction
}

type prediction struct {
	row   row
	speed [len(row{}) - firstClock]int32
}

// follow predicts what comes after the actual row, which p was the prediction for.
func (p *prediction) follow(actual *row, known bool) prediction {
	next := prediction{row: *actual}
	if known {
		for i := range next.speed {
			next.speed[i] = p.speed[i] + actual[firstClock+i] - p.row[firstClock+i]
			next.row[firstClock+i] += next.speed[i]
		}
	}
	return next
}

// source is the prediction that a changed row names, and an empty one for 0.
func (f *forecast) source(number int) prediction {
	if number == 0 {
		return prediction{}
	}
	return f.rows[number-1]
}

// carry moves a run of predictions that came true on to the next state.
func (f *forecast) carry(run []prediction) {
	f.spare = append(f.spare, run...)
	carried := f.spare[len(f.spare)-len(run):]
	for i := range carried {
		for clock, speed := range carried[i].speed {
			carried[i].row[firstClock+clock] += speed
		}
	}
}

func (f *forecast) advance() { f.rows, f.spare = f.spare, f.rows[:0] }

func (f *forecast) encode(b []byte, rows []row) []byte {
	b = appendNumber(b, len(rows))
	for at := 0; len(rows) > 0; rows = rows[1:] {
		run := 0
		for run < len(rows) && at+run < len(f.rows) && rows[run] == f.rows[at+run].row {
			run++
		}
		b = appendNumber(b, run)
		f.carry(f.rows[at : at+run])
		if at, rows = at+run, rows[run:]; len(rows) == 0 {
			break
		}

		actual, number := &rows[0], 0
		for i := at; i < min(at+lookAhead, len(f.rows)); i++ {
			if f.rows[i].row[0] == actual[0] {
				number, at = i+1, i+1
				break
			}
		}
		source := f.source(number)
		b = appendChange(appendNumber(b, number), &source.row, actual)
		f.spare = append(f.spare, source.follow(actual, number != 0))
	}
	f.advance()
	return b
}

func appendChange(b []byte, from, to *row) []byte {
	mask := 0
	for column := range from {
		if from[column] != to[column] {
			mask |= 1 << column
		}
	}
	b = appendNumber(b, mask)
	for column := range from {
		if mask>>column&1 != 0 {
			b = appendSigned(b, to[column]-from[column])
		}
	}
	return b
}

// decode appends a state's rows, unless the cursor fails.
func (f *forecast) decode(c *cursor, rows []row) []row {
	for at, left := 0, c.number(maxRows); left > 0 && !c.failed; left-- {
		run := f.rows[at:][:c.number(min(left, len(f.rows)-at))]
		for i := range run {
			rows = append(rows, run[i].row)
		}
		f.carry(run)
		if at, left = at+len(run), left-len(run); left == 0 {
			break
		}

		number := c.number(len(f.rows))
		if number != 0 {
			at = number
		}
		source := f.source(number)
		actual, mask := source.row, c.number(1<<len(row{})-1)
		for column := range actual {
			if mask>>column&1 != 0 {
				actual[column] += c.signed()
			}
		}
		rows = append(rows, actual)
		f.spare = append(f.spare, source.follow(&actual, number != 0))
	}
	f.advance()
	return rows
}
