"""Makes the files that the manual's commands name, from the sample photo."""

import fnmatch
import functools
import struct
import subprocess
import tempfile
from collections.abc import Callable
from pathlib import Path

SAMPLE = Path(__file__).resolve().parents[2] / "resources/sample/dandelions.jpg"
SMALL = (96, 64)

BYTE, ASCII, SHORT, LONG, SRATIONAL = 1, 2, 3, 4, 10
Tags = dict[int, tuple[int, list[int]]]

# D65, and the matrix of a camera that sees linear sRGB.
COLOUR_TAGS: Tags = {
    50721: (SRATIONAL, [n for m in (3241, -1537, -499, -969, 1876, 42, 56, -204, 1057) for n in (m, 1000)]),
    50778: (SHORT, [21]),
}


@functools.cache
def rendered(suffix: str, *options: str) -> bytes:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "sample" + suffix)
        render = ["calotype-cli", "render", str(SAMPLE), "-o", str(path), "--neutral", "--device", "cpu"]
        subprocess.run([*render, "--size", "256x256", *options], check=True)
        return path.read_bytes()


def picture(suffix: str, size: tuple[int, int] = SMALL) -> bytes:
    return rendered(suffix, "--roi", f"0,0,{size[0]},{size[1]}")


def tiff(mark: bytes, tags: Tags, samples: bytes = b"") -> bytes:
    """A little-endian file with the samples at byte 8, and then one directory."""
    directory = 8 + len(samples)
    entries, long_values = b"", b""
    for tag, (kind, values) in sorted(tags.items()):
        code = {BYTE: "B", ASCII: "B", SHORT: "H", LONG: "I", SRATIONAL: "i"}[kind]
        data = struct.pack(f"<{len(values)}{code}", *values)
        if len(data) > 4:
            offset = directory + 6 + 12 * len(tags) + len(long_values)
            long_values += data + bytes(len(data) % 2)
            data = struct.pack("<I", offset)
        entries += struct.pack("<HHI4s", tag, kind, len(values) // (2 if kind == SRATIONAL else 1), data)
    header = mark + struct.pack("<I", directory)
    return header + samples + struct.pack("<H", len(tags)) + entries + bytes(4) + long_values


@functools.cache
def raw(repeats: int = 1) -> bytes:
    """An RGGB DNG of the small picture, repeated across and down. Calotype opens it under any name."""
    width, height = SMALL
    values = struct.unpack(f"<{3 * width * height}f", picture(".pfm")[-12 * width * height :])
    rows = []
    for y in range(height):
        light = (values[3 * (y * width + x) + x % 2 + y % 2] for x in range(width))
        rows.append(struct.pack(f"<{width}H", *(round(4000 * min(max(v, 0), 1)) for v in light)) * repeats)
    samples = b"".join(rows) * repeats
    tags: Tags = {
        254: (LONG, [0]),  # NewSubfileType
        256: (LONG, [width * repeats]),  # ImageWidth
        257: (LONG, [height * repeats]),  # ImageLength
        258: (SHORT, [16]),  # BitsPerSample
        259: (SHORT, [1]),  # Compression
        262: (SHORT, [32803]),  # PhotometricInterpretation
        271: (ASCII, [*b"Example\0"]),  # Make
        272: (ASCII, [*b"Camera\0"]),  # Model
        273: (LONG, [8]),  # StripOffsets
        277: (SHORT, [1]),  # SamplesPerPixel
        279: (LONG, [len(samples)]),  # StripByteCounts
        33421: (SHORT, [2, 2]),  # CFARepeatPatternDim
        33422: (BYTE, [0, 1, 1, 2]),  # CFAPattern
        50706: (BYTE, [1, 4, 0, 0]),  # DNGVersion
        50717: (LONG, [4095]),  # WhiteLevel
        50728: (SRATIONAL, [1, 1] * 3),  # AsShotNeutral
    }
    return tiff(b"II*\0", tags | COLOUR_TAGS, samples)


def icc_profile() -> bytes:
    """The one that an exported JPEG has."""
    embedded = rendered(".jpg", "--profile", "adobe-rgb").partition(b"ICC_PROFILE\0\1\1")[2]
    return embedded[: int.from_bytes(embedded[:4])]


def nv21_frame() -> bytes:
    return bytes([128]) * (1440 * 1080 * 3 // 2)


def y4m_clip() -> bytes:
    return b"YUV4MPEG2 W32 H16 F25:1 Ip C420jpeg\n" + (b"FRAME\n" + bytes(range(64, 192)) * 6) * 3


def edit_file() -> bytes:
    return b'{"format": 1, "modules": [{"id": "exposure", "params": {"ev": 0.5}}]}'


# The first pattern that matches a name makes its file.
FILES: dict[str, Callable[[], bytes]] = {
    "a.cr2": lambda: raw(repeats=30),  # A sweep shows a region far inside it.
    "*.cr2": raw,
    "*.nef": raw,
    "*.dng": raw,
    "*.dcp": lambda: tiff(b"IIRC", COLOUR_TAGS),
    "*.icc": icc_profile,
    "looks/*.png": lambda: picture(".png", (8, 8)),  # The size of a Hald picture of level 2.
    "*.png": lambda: picture(".png"),
    "*.jpg": lambda: picture(".jpg"),
    "*.tif": lambda: picture(".tif"),
    "*.y4m": y4m_clip,
    "camera.bin": nv21_frame,
    "look.json": edit_file,
    "*.calotype.json": edit_file,
}
FOLDERS_OF_RAWS = ("card", "raws")


def make_example(folder: Path, name: str) -> None:
    """Makes what `name` stands for, if it is missing and of a known kind. A wildcard gets two files."""
    if name.rstrip("/") in FOLDERS_OF_RAWS:
        name = name.rstrip("/") + "/*.CR2"
    pattern = next((pattern for pattern in FILES if fnmatch.fnmatchcase(name.lower(), pattern)), None)
    if pattern is None:
        return
    for path in {folder / name.replace("*", stem) for stem in ("IMG_1", "IMG_2")}:
        if path.resolve().is_relative_to(folder.resolve()) and not path.exists():
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(FILES[pattern]())
