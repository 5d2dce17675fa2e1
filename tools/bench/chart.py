"""Draws the ratios to java as an SVG file: panels of bars, in rows."""

from html import escape
from math import ceil

from bench.results import Panel

COLOURS = ["#9db8d9", "#1f5fa8"]
LABEL_WIDTH, PLOT_WIDTH, GAP = 100, 190, 36
TOP, BAR_HEIGHT, ROW_HEIGHT = 66, 10, 28
PANELS_IN_A_ROW = 3


def text(x: float, y: float, content: str, attributes: str = "") -> str:
    return f'<text x="{x:.0f}" y="{y:.0f}" {attributes}>{escape(content)}</text>'


def box(x: float, y: float, width: float, height: float, colour: str) -> str:
    return f'<rect x="{x:.1f}" y="{y}" width="{width:.1f}" height="{height}" fill="{colour}"/>'


def draw_panel(panel: Panel, left: float) -> list[str]:
    zero = left + LABEL_WIDTH
    scale = PLOT_WIDTH / max(1, *(ratio for row in panel.ratios.values() for ratio in row))
    shapes = [
        text(zero, 18, panel.title, 'font-size="13" font-weight="bold"'),
        box(zero + scale, TOP - 6, 1, len(panel.ratios) * ROW_HEIGHT + 6, "#c44"),
        text(zero + scale, TOP - 10, "java = 1", 'text-anchor="middle" fill="#c44"'),
    ]
    for index, name in enumerate(panel.series):
        shapes.append(box(zero + index * 90, 28, 10, 10, COLOURS[index]))
        shapes.append(text(zero + index * 90 + 14, 37, name))
    for row, (name, ratios) in enumerate(panel.ratios.items()):
        top = TOP + row * ROW_HEIGHT
        shapes.append(text(zero - 6, top + BAR_HEIGHT + 4, name, 'text-anchor="end"'))
        for index, ratio in enumerate(ratios):
            y = top + index * (BAR_HEIGHT + 1)
            shapes.append(box(zero, y, ratio * scale, BAR_HEIGHT, COLOURS[index]))
            shapes.append(text(zero + ratio * scale + 3, y + 9, f"{ratio:.2f}", 'font-size="9"'))
    return shapes


def draw(panels: list[Panel]) -> str:
    step = LABEL_WIDTH + PLOT_WIDTH + GAP
    drop = TOP + max(len(panel.ratios) for panel in panels) * ROW_HEIGHT + 16
    width = step * min(len(panels), PANELS_IN_A_ROW)
    height = drop * ceil(len(panels) / PANELS_IN_A_ROW)
    lines = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}"'
        ' font-family="sans-serif" font-size="11" fill="#222">',
        box(0, 0, width, height, "#fff"),
    ]
    for index, panel in enumerate(panels):
        row, column = divmod(index, PANELS_IN_A_ROW)
        lines += [f'<g transform="translate(0 {row * drop})">']
        lines += [*draw_panel(panel, column * step), "</g>"]
    return "\n".join([*lines, "</svg>\n"])
