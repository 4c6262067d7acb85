#include "emulator/c64/debug/sprites.h"

namespace aula8::c64 {
namespace {

constexpr int spriteWidth = 24;
constexpr int spriteHeight = 21;
/// The registers of a sprite in the paper's corner.
constexpr int spriteCornerX = 24;
constexpr int spriteCornerY = 50;

bool areaHolds(const Area& area, int x, int y) {
    return x >= area.x && x < area.x + area.width && y >= area.y && y < area.y + area.height;
}

Bytes spritePixels(const HardwareSprite& sprite, const std::uint8_t* data) {
    Bytes pixels;
    for (int pixel = 0; pixel < spriteWidth * spriteHeight; ++pixel) {
        const int bits = data[pixel / 8];
        // A multicolour pair of 10 has the sprite's own colour, and 01 and 11 the shared ones.
        constexpr std::array colourOfPair{-1, 1, 0, 2};
        const int colour =
            sprite.multicolour ? colourOfPair[bits >> (6 - (pixel & 6)) & 3] : (bits >> (7 - pixel % 8) & 1) - 1;
        pixels.push_back(colour < 0 ? HardwareSprite::transparent : sprite.colours[colour]);
    }
    return pixels;
}

std::vector<HardwareSprite::Hidden> reasonsHidden(const HardwareSprite& sprite, const VicScreen& screen,
                                                  bool underRom) {
    const Area window = screen.window();
    const std::uint8_t background = screen.registers()[vic::BackgroundColour] & 15;
    bool blank = true;
    bool inWindow = false;
    bool standsOut = screen.registers().mode() & vic::Bitmap;
    for (int y = 0; y < sprite.area.height; ++y) {
        for (int x = 0; x < sprite.area.width; ++x) {
            const std::uint8_t colour =
                sprite
                    .pixels[y * spriteHeight / sprite.area.height * spriteWidth + x * spriteWidth / sprite.area.width];
            if (colour == HardwareSprite::transparent)
                continue;
            blank = false;
            inWindow |= areaHolds(window, sprite.area.x + x, sprite.area.y + y);
            standsOut |= colour != background;
        }
    }
    if (blank)
        inWindow = areaHolds({window.x - sprite.area.width + 1, window.y - sprite.area.height + 1,
                              window.width + sprite.area.width - 1, window.height + sprite.area.height - 1},
                             sprite.area.x, sprite.area.y);

    using enum HardwareSprite::Hidden;
    std::vector<HardwareSprite::Hidden> reasons;
    for (const auto& [reason, holds] : {std::pair{Disabled, !sprite.enabled},
                                        {ScreenOff, !screen.registers().displayEnabled()},
                                        {UnderBorder, !inWindow},
                                        {Blank, blank},
                                        {BackgroundColour, !blank && !standsOut},
                                        {RomShadow, underRom}})
        if (holds)
            reasons.push_back(reason);
    return reasons;
}

} // namespace

HardwareSprite describeSprite(int number, const VicScreen& screen, const Memory& memory) {
    const vic::Registers& registers = screen.registers();
    const auto isSetIn = [&](vic::Register address) { return (registers[address] >> number & 1) != 0; };
    HardwareSprite sprite;
    sprite.number = number;
    sprite.x = registers.spriteX(number);
    sprite.y = registers.spriteY(number);
    // A line has 504 positions, so the last few of them lie to the left of the first.
    constexpr int positionsPerLine = cyclesPerLine * 8;
    constexpr int firstOnTheLeft = 400;
    const bool wraps = sprite.x >= firstOnTheLeft && sprite.x < positionsPerLine;
    sprite.area = {sprite.x - spriteCornerX - (wraps ? positionsPerLine : 0), sprite.y - spriteCornerY,
                   spriteWidth * (isSetIn(vic::SpriteWide) ? 2 : 1), spriteHeight * (isSetIn(vic::SpriteTall) ? 2 : 1)};
    sprite.width = spriteWidth;
    sprite.height = spriteHeight;
    sprite.enabled = isSetIn(vic::SpriteEnable);
    sprite.multicolour = isSetIn(vic::SpriteMulticolour);
    sprite.behindBackground = isSetIn(vic::SpriteBehind);
    sprite.hitSprite = isSetIn(vic::SpriteHitSprite);
    sprite.hitBackground = isSetIn(vic::SpriteHitGraphics);
    sprite.colours.push_back(registers[vic::SpriteColour + number] & 15);
    for (int shared = 0; sprite.multicolour && shared < 2; ++shared)
        sprite.colours.push_back(registers[vic::SpriteSharedColour + shared] & 15);

    sprite.pointerAddress = screen.cpuAddress(registers.spritePointers() + number);
    sprite.pointer = *memory.video(registers.spritePointers() + number);
    const unsigned data = sprite.pointer * 64;
    sprite.dataAddress = screen.cpuAddress(data);
    sprite.pixels = spritePixels(sprite, memory.video(data));
    sprite.hidden = reasonsHidden(sprite, screen, memory.isVideoRom(data));
    return sprite;
}

PixelSource sourceOfPixel(int x, int y, const VicScreen& screen, const Memory& memory) {
    using enum PixelPart::Role;
    if (!areaHolds(screen.window(), x, y) || !screen.registers().displayEnabled())
        return {.parts = {{Colour, {vicAddress + vic::BorderColour}}}};
    const VicScreen::Pixel background = screen.pixelAt(x, y, memory);
    for (int number = 0; number < vic::spriteCount; ++number) {
        const HardwareSprite sprite = describeSprite(number, screen, memory);
        if (!sprite.enabled || !areaHolds(sprite.area, x, y))
            continue;
        const int pixel = (y - sprite.area.y) * spriteHeight / sprite.area.height * spriteWidth +
                          (x - sprite.area.x) * spriteWidth / sprite.area.width;
        if (sprite.pixels[pixel] == HardwareSprite::transparent)
            continue;
        if (sprite.behindBackground && background.isForeground)
            break;
        const auto at = [](int address, int size = 1) {
            return AddressRange{static_cast<std::uint16_t>(address), size};
        };
        const std::uint8_t mask = sprite.multicolour ? 0xc0 >> (pixel & 6) : 0x80 >> pixel % 8;
        return {PixelSource::Kind::Sprite,
                sprite.area,
                number,
                {{SpritePosition, at(vicAddress + 2 * number, 2)},
                 {SpritePointer, at(sprite.pointerAddress)},
                 {Pattern, at(sprite.dataAddress + pixel / 8), mask},
                 {Colour, at(vicAddress + vic::SpriteColour + number)}}};
    }
    return background.source;
}

} // namespace aula8::c64
