#!/usr/bin/python3
"""Makes the figures of docs/default-look.md: how far each program's default look is from the camera's JPEG.

Needs Debian's darktable, rawtherapee, exiv2, python3-numpy and python3-pil. The peers' pictures stay in the
output folder and are not made again. A sheet for each raw shows all four, whole and at 100%.
"""

import argparse
import importlib
import itertools
import os
import subprocess
import tempfile
from pathlib import Path
from typing import Any

np: Any = importlib.import_module("numpy")
pil: Any = importlib.import_module("PIL.Image")
Array = Any
Picture = Any

ROOT = Path(__file__).resolve().parent.parent
PROGRAMS = ("calotype", "darktable", "rawtherapee")
ALIGNING_SIDE = 384
BLOCK = 3


def run(*command: object, home: Path | None = None) -> None:
    folders = {"XDG_CONFIG_HOME": str(home), "XDG_CACHE_HOME": str(home)} if home else {}
    done = subprocess.run([str(word) for word in command], env=os.environ | folders, capture_output=True, text=True)
    if done.returncode != 0:
        raise SystemExit(f"{command[0]} failed: {done.stderr}")


def develop(program: str, raw: Path, out: Path, cli: Path) -> Picture:
    with tempfile.TemporaryDirectory() as scratch:
        if program == "calotype":
            run(cli, "render", raw, "--no-sidecar", "--device", "cpu", "--quality", 97, "--overwrite", "-o", out)
        elif program == "darktable" and not out.exists():
            settings = ("--conf", "plugins/imageio/format/jpeg/quality=97", "--conf", "write_sidecar_files=never")
            run("darktable-cli", raw, out, "--core", "--configdir", scratch, "--cachedir", scratch, *settings)
        elif not out.exists():
            run("rawtherapee-cli", "-o", out, "-d", "-j97", "-js3", "-c", raw, home=Path(scratch))
    return pil.open(out).convert("RGB")


def camera_picture(raw: Path) -> Picture | None:
    """The largest preview in the file, upright. It is taken to be sRGB."""
    with tempfile.TemporaryDirectory() as scratch:
        run("exiv2", "-ep", "-l", scratch, raw)
        previews = [pil.open(path).convert("RGB") for path in Path(scratch).iterdir()]
    if not previews:
        return None
    tag = subprocess.run(["exiv2", "-K", "Exif.Image.Orientation", "-Pv", raw], capture_output=True, text=True)
    turns = {"3": 180, "6": 270, "8": 90}
    return max(previews, key=lambda picture: picture.width).rotate(turns.get(tag.stdout.strip(), 0), expand=True)


def shrunk(picture: Picture, scale: float) -> Array:
    size = (round(picture.width * scale), round(picture.height * scale))
    return np.asarray(picture.resize(size, pil.BOX), float) / 255


def resampled(codes: Array, shape: tuple[int, int], warp: Array) -> tuple[Array, Array]:
    """On a grid of that shape, after a shift, two scales and a radial distortion; and where that is inside."""
    y, x = (axis - (length - 1) / 2 for axis, length in zip(np.indices(shape), shape, strict=True))
    reach = np.hypot(*shape) / 2
    radial = warp[4] * 2 * ((x * x + y * y) / reach**2 - 0.4)
    x = x * (1 + (warp[2] + radial) / reach) + warp[0] + (codes.shape[1] - 1) / 2
    y = y * (1 + (warp[3] + radial) / reach) + warp[1] + (codes.shape[0] - 1) / 2
    inside = (x >= 0) & (y >= 0) & (x <= codes.shape[1] - 1) & (y <= codes.shape[0] - 1)
    left, top = np.clip(x.astype(int), 0, codes.shape[1] - 2), np.clip(y.astype(int), 0, codes.shape[0] - 2)
    across, down = (x - left)[..., None], (y - top)[..., None]
    upper, lower = (codes[row, left] * (1 - across) + codes[row, left + 1] * across for row in (top, top + 1))
    return upper * (1 - down) + lower * down, inside


def ranks(codes: Array) -> Array:
    """Of brightness, so that aligning does not care about tones."""
    grey = codes.sum(axis=2, keepdims=True)
    return np.searchsorted(np.sort(grey, axis=None), grey) / grey.size


def aligned(picture: Picture, camera: Array) -> tuple[Array, Array]:
    codes = shrunk(picture, max(camera.shape[1] / picture.width, camera.shape[0] / picture.height))
    ours, theirs = ranks(codes), ranks(camera)

    def likeness(warp: Array) -> float:
        moved, inside = resampled(ours, camera.shape[:2], warp)
        return float(np.corrcoef(moved[inside].ravel(), theirs[inside].ravel())[0, 1])

    warp = np.zeros(5)
    best = likeness(warp)
    moves = [*np.eye(5), np.array([0, 0, 1, 1, 0])]
    for pixels in (4, 2, 1, 0.5, 0.25):
        before = -1.0
        while best > before:
            before = best
            for move, sign in itertools.product(moves, (pixels, -pixels)):
                if (found := likeness(warp + move * sign)) > best:
                    best, warp = found, warp + move * sign
    return resampled(codes, camera.shape[:2], warp)


def blocks(values: Array) -> Array:
    rows, columns = values.shape[0] // BLOCK, values.shape[1] // BLOCK
    return values[: rows * BLOCK, : columns * BLOCK].reshape(rows, BLOCK, columns, BLOCK, -1).mean(axis=(1, 3))


def lab_of(codes: Array) -> Array:
    linear = np.where(codes < 0.04045, codes / 12.92, ((np.abs(codes) + 0.055) / 1.055) ** 2.4)
    matrix = np.array([[0.4124, 0.3576, 0.1805], [0.2126, 0.7152, 0.0722], [0.0193, 0.1192, 0.9505]])
    xyz = linear @ matrix.T / matrix.sum(axis=1)
    x, y, z = np.where(xyz > (6 / 29) ** 3, np.cbrt(xyz), xyz * (29 / 6) ** 2 / 3 + 4 / 29).T
    return np.array([116 * y - 16, 500 * (x - y), 200 * (y - z)])


def delta_e_2000(first: Array, second: Array) -> Array:
    """After Sharma, Wu and Dalal (2005). Each argument is L, a and b."""

    def strength(chroma: Array) -> Array:
        return np.sqrt(chroma**7 / (chroma**7 + 25.0**7))

    def cos(degrees: Array) -> Array:
        return np.cos(np.radians(degrees))

    stretch = 1.5 - strength((np.hypot(*first[1:]) + np.hypot(*second[1:])) / 2) / 2
    one, other = (lab[1] * stretch + 1j * lab[2] for lab in (first, second))
    turn = np.angle(other * np.conj(one))
    hue = np.degrees(np.angle(one) + turn / 2) % 360
    chroma = (np.abs(one) + np.abs(other)) / 2
    off_middle = ((first[0] + second[0]) / 2 - 50) ** 2
    t = 1 - 0.17 * cos(hue - 30) + 0.24 * cos(2 * hue) + 0.32 * cos(3 * hue + 6) - 0.2 * cos(4 * hue - 63)
    in_lightness = (second[0] - first[0]) / (1 + 0.015 * off_middle / np.sqrt(20 + off_middle))
    in_chroma = (np.abs(other) - np.abs(one)) / (1 + 0.045 * chroma)
    in_hue = 2 * np.sqrt(np.abs(one * other)) * np.sin(turn / 2) / (1 + 0.015 * chroma * t)
    rotation = -2 * strength(chroma) * np.sin(np.radians(60 * np.exp(-(((hue - 275) / 25) ** 2))))
    return np.sqrt(in_lightness**2 + in_chroma**2 + in_hue**2 + rotation * in_chroma * in_hue)


def scores(camera: Picture, pictures: list[Picture]) -> list[float]:
    """Mean ΔE2000, over the blocks that every picture shows."""
    wanted = shrunk(camera, ALIGNING_SIDE / max(camera.size))
    moved, inside = zip(*(aligned(picture, wanted) for picture in pictures), strict=True)
    shared = blocks(np.all(inside, axis=0))[..., 0] == 1
    return [float(delta_e_2000(lab_of(blocks(wanted)[shared]), lab_of(blocks(m)[shared])).mean()) for m in moved]


def save_sheet(pictures: list[Picture], path: Path) -> None:
    """Each picture whole, and below it its middle, at 100% of the raw."""
    side = 480
    sheet = pil.new("RGB", (side * len(pictures), 2 * side))
    for column, picture in enumerate(pictures):
        scale = side / max(picture.size)
        whole = picture.resize((round(picture.width * scale), round(picture.height * scale)), pil.LANCZOS)
        sheet.paste(whole, (side * column, 0))
        reach = side / 2 * (picture.width / pictures[-len(PROGRAMS)].width if len(pictures) - column > 3 else 1)
        x, y = picture.width // 2, picture.height // 2
        middle = picture.resize((side, side), pil.BICUBIC, (x - reach, y - reach, x + reach, y + reach))
        sheet.paste(middle, (side * column, side))
    sheet.save(path, compress_level=1)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("raws", nargs="+", type=Path)
    parser.add_argument("-o", "--out", type=Path, required=True, help="the folder for the pictures")
    parser.add_argument("--cli", type=Path, default=ROOT / "build/release/bin/calotype-cli")
    args = parser.parse_args()
    args.out.mkdir(parents=True, exist_ok=True)

    print("| Raw | Calotype | darktable | RawTherapee |\n| --- | --- | --- | --- |")
    rows = []
    for raw in args.raws:
        pictures = [develop(name, raw, args.out / f"{raw.stem}.{name}.jpg", args.cli) for name in PROGRAMS]
        camera = camera_picture(raw)
        save_sheet([camera, *pictures] if camera else pictures, args.out / f"{raw.stem}.png")
        if camera:
            rows.append(scores(camera, pictures))
        cells = [f"{score:.2f}" for score in rows[-1]] if camera else ["no JPEG", "", ""]
        print(f"| {raw.name} | {' | '.join(cells)} |", flush=True)
    if rows:
        print(f"| Mean | {' | '.join(f'{mean:.2f}' for mean in np.mean(rows, axis=0))} |")


if __name__ == "__main__":
    main()
