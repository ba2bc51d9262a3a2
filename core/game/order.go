package game

// OrderKind says what the host is to do.
type OrderKind uint8

// The kinds of order.
const (
	OrderTrain      OrderKind = iota + 1 // Unit trains Type, ammunition included
	OrderMorph                           // Unit, a larva, unit or building, morphs into Type
	OrderMerge                           // Unit and Partner merge into Type
	OrderAddon                           // Unit builds the add-on Type
	OrderResearch                        // Unit researches the tech Type
	OrderUpgrade                         // Unit starts the next level of Type
	OrderBuild                           // a worker of the host's choice builds Type, on a site of its choice
	OrderPrepare                         // send a builder to a site for Type; an OrderBuild or OrderRelease with the same ID follows
	OrderRelease                         // the order with this ID is withdrawn: its builder goes back to work
	OrderCancel                          // Unit cancels its construction, morph, training or research
	OrderResume                          // an SCV takes up the abandoned construction of Unit
	OrderGasWorkers                      // keep Count workers on gas from now on
	OrderCommand                         // Text is a command from the strategy file that is the host's to carry out
)

func (k OrderKind) String() string {
	names := [...]string{
		"no order", "train", "morph", "merge", "add-on", "research", "upgrade", "build", "prepare",
		"release", "cancel", "resume", "gas workers", "command",
	}
	if int(k) >= len(names) {
		return "unknown order"
	}
	return names[k]
}

// OrderKindFor is the kind of order that makes a type, or zero if none does.
func OrderKindFor(t MetaType) OrderKind {
	switch {
	case !t.Makeable():
		return 0
	case t.Kind() == Upgrade:
		return OrderUpgrade
	}
	return [...]OrderKind{
		Construct: OrderBuild, Hatch: OrderMorph, Train: OrderTrain, Research: OrderResearch, Attach: OrderAddon,
		MorphBuilding: OrderMorph, MorphUnit: OrderMorph, Merge: OrderMerge, Load: OrderTrain,
	}[t.Recipe(0).Method]
}

// Order is one thing for the host to do now.
type Order struct {
	ID            uint32
	Kind          OrderKind
	Type          MetaType
	Unit, Partner int32  // unit ids, or NoUnit; the Partner of a Pylon for "power" is the building that lacks it
	Count         int32  // see OrderGasWorkers
	StartFrame    int32  // when a prepared building is expected to start
	Text          string // a building's location, such as "natural" or "macro", or a command
	Tag           uint32 // the host's own mark on the item that it queued
}

// AtHome reports whether a building's location is in the main base.
func AtHome(location string) bool { return location == "main" || location == "macro" }

// RefusalReason says why an order could not be carried out.
type RefusalReason uint8

// The reasons for a refusal.
const (
	Rejected  RefusalReason = iota + 1 // the game refused the command
	NoSite                             // there is nowhere to build
	NoBuilder                          // no worker is free, or the builder died
)

// Refusal tells the engine, in the next State, that an order failed.
type Refusal struct {
	Order  uint32
	Reason RefusalReason
}
