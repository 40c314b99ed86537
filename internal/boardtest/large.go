package boardtest

// Lots with far too many positions to visit.
const (
	// Crowded is proven in under a second, by satisfiability.
	Crowded       = "game=rush size=12x12 exit=right:6 IIccsswww.aW/eDD..mjYYzaW/ehhh.mjggzar/GGqqqTTTJJ.r/OO..N.uE.tk./xx.vNVuE.tk./.BBvFVPPiii./..RRF.H..KKK/nll.F.HCooQ./nSS.bb.Cy.Q./...MM.AAyppU/ffLLdd.....U"
	CrowdedSlides = 20
	// Slow has a solution at once, and in steps takes many seconds to prove.
	Slow = "game=rush size=9x9 exit=right:5 jnn.t.BB./jccctohkk/.CCiioh../ggewwwDAz/xxed.bDAz/..ed.buaz/fllrrbuav/fy..pqqqv/.ymmpsss."
)
