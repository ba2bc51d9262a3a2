package strategy

// index finds things by their exact name, or by its loose form where only one name has that.
type index[T any] struct {
	exact map[string]T
	loose map[string][]string
}

func (x *index[T]) put(name string, item T) {
	if x.exact == nil {
		x.exact, x.loose = map[string]T{}, map[string][]string{}
	}
	if _, known := x.exact[name]; !known {
		x.loose[loose(name)] = append(x.loose[loose(name)], name)
	}
	x.exact[name] = item
}

func (x *index[T]) find(name string) (item T, ok bool) {
	if item, ok = x.exact[name]; !ok {
		if names := x.loose[loose(name)]; len(names) == 1 {
			return x.exact[names[0]], true
		}
	}
	return item, ok
}
