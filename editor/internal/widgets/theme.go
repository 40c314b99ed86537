package widgets

import (
	"cmp"
	"image/color"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"golang.org/x/image/font/gofont/gomono"

	"gridlock/internal/design/scene"
	"gridlock/model"
)

// The colours of the side panels, and of the cards on them.
const (
	PanelColour fyne.ThemeColorName = "gridlockPanel"
	CardColour  fyne.ThemeColorName = "gridlockCard"

	themePreference = "theme" // "Light", "Dark", or anything else for the system's
)

type colorScheme = map[fyne.ThemeColorName]color.Color

var schemes = map[fyne.ThemeVariant]colorScheme{
	theme.VariantLight: newScheme(scene.Light, 0xECEEF4, 0xFFFFFF, 0xF3F5F9, 0xE6E9F1, 0xB3BACC),
	theme.VariantDark:  newScheme(scene.Dark, 0x11141D, 0x1B1F2C, 0x252A3A, 0x2F3549, 0x565F7E),
}

func newScheme(p *scene.Palette, stage, panel, card, button, border uint32) colorScheme {
	return colorScheme{
		PanelColour:                        scene.RGB(panel),
		CardColour:                         scene.RGB(card),
		theme.ColorNameBackground:          scene.RGB(stage),
		theme.ColorNameOverlayBackground:   scene.RGB(panel),
		theme.ColorNameMenuBackground:      scene.RGB(card),
		theme.ColorNameHeaderBackground:    scene.RGB(card),
		theme.ColorNameInputBackground:     scene.RGB(card),
		theme.ColorNameButton:              scene.RGB(button),
		theme.ColorNameDisabledButton:      scene.RGB(card),
		theme.ColorNameInputBorder:         scene.RGB(border),
		theme.ColorNameSeparator:           scene.RGB(button),
		theme.ColorNameForeground:          menuInk(p.Ink),
		theme.ColorNamePlaceHolder:         p.Muted,
		theme.ColorNameDisabled:            scene.Faded(p.Muted, 0.6),
		theme.ColorNamePrimary:             p.Accent,
		theme.ColorNameForegroundOnPrimary: p.Paper,
		theme.ColorNameFocus:               scene.Faded(p.Accent, 0.3),
		theme.ColorNameSelection:           scene.Faded(p.Accent, 0.2),
		theme.ColorNameHover:               scene.Faded(p.Muted, 0.13),
		theme.ColorNameScrollBar:           scene.Faded(p.Muted, 0.6),
		theme.ColorNameScrollBarBackground: color.Transparent,
		theme.ColorNameSuccess:             p.Good,
		theme.ColorNameWarning:             p.Warn,
		theme.ColorNameError:               p.Bad,
		theme.ColorNameForegroundOnError:   p.Paper,
	}
}

// menuInk returns a text colour that keeps menu shortcuts legible. Fyne draws them with the low byte of 95% of the
// colour's 16-bit alpha, which for an opaque colour is nearly transparent.
func menuInk(ink color.NRGBA) color.Color {
	const alpha = 0xFF76
	return color.RGBA64{R: uint16(ink.R) * 0x101, G: uint16(ink.G) * 0x101, B: uint16(ink.B) * 0x101, A: alpha}
}

var sizes = map[fyne.ThemeSizeName]float32{
	theme.SizeNameText:            13,
	theme.SizeNameCaptionText:     11.5,
	theme.SizeNameSubHeadingText:  15,
	theme.SizeNameHeadingText:     20,
	theme.SizeNameInnerPadding:    6,
	theme.SizeNameInlineIcon:      18,
	theme.SizeNameLineSpacing:     2,
	theme.SizeNameInputRadius:     6,
	theme.SizeNameSelectionRadius: 6,
}

type studioTheme struct {
	fyne.Theme
	choice string
}

func (t studioTheme) Color(name fyne.ThemeColorName, variant fyne.ThemeVariant) color.Color {
	if t.choice == "Light" || t.choice != "Dark" && variant == theme.VariantLight {
		variant = theme.VariantLight
	} else {
		variant = theme.VariantDark
	}
	if c, ok := schemes[variant][name]; ok {
		return c
	}
	return t.Theme.Color(name, variant)
}

func (t studioTheme) Size(name fyne.ThemeSizeName) float32 {
	return cmp.Or(sizes[name], t.Theme.Size(name))
}

func applyTheme(app fyne.App) {
	app.Settings().SetTheme(studioTheme{theme.DefaultTheme(), ChosenTheme(app)})
}

// ChosenTheme returns the name last passed to ChooseTheme, or "System".
func ChosenTheme(app fyne.App) string {
	return app.Preferences().StringWithFallback(themePreference, "System")
}

// ChooseTheme takes "Light", "Dark" or "System".
func ChooseTheme(app fyne.App, name string) {
	app.Preferences().SetString(themePreference, name)
	applyTheme(app)
}

// TierColour returns a tier's colour, or grey for no tier.
func TierColour(tier model.Tier) fyne.ThemeColorName {
	colours := [...]fyne.ThemeColorName{theme.ColorNamePlaceHolder, theme.ColorNameSuccess, theme.ColorNamePrimary, theme.ColorNameWarning, theme.ColorNameError}
	return colours[slices.Index(model.Tiers(), tier)+1]
}

// Palette is the scene palette that goes with the theme in force.
func Palette() *scene.Palette {
	if theme.Color(theme.ColorNamePrimary) == color.Color(scene.Light.Accent) {
		return scene.Light
	}
	return scene.Dark
}

var codeFont = fyne.NewStaticResource("gomono.ttf", gomono.TTF)

type codeTheme struct{ fyne.Theme }

func (codeTheme) Font(fyne.TextStyle) fyne.Resource { return codeFont }

// InCodeFont is for text that may name files. Fyne clips the underscores of its own monospace font.
func InCodeFont(content fyne.CanvasObject) fyne.CanvasObject {
	return container.NewThemeOverride(content, codeTheme{fyne.CurrentApp().Settings().Theme()})
}
