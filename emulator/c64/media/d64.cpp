#include "emulator/c64/media/d64.h"

#include "emulator/core/message.h"

#include <algorithm>
#include <optional>
#include <set>

namespace aula8::c64 {
namespace {

constexpr std::size_t sectorSize = 256;
constexpr std::size_t payloadSize = sectorSize - 2; // After the link to the next sector.
constexpr std::size_t entrySize = 32;
constexpr std::size_t nameSize = 16;
constexpr int usualTracks = 35;
constexpr int directoryTrack = 18;
constexpr std::uint8_t closedPrg = 0x82;
constexpr std::uint8_t namePadding = 0xa0;

struct Place {
    int track;
    int sector;
};

int sectorsIn(int track) {
    return track <= 17 ? 21 : track <= 24 ? 19 : track <= 30 ? 18 : 17;
}

std::size_t offsetOf(Place place) {
    std::size_t sectors = place.sector;
    for (int track = 1; track < place.track; ++track)
        sectors += sectorsIn(track);
    return sectors * sectorSize;
}

int trackCount(ByteView image) {
    for (const int tracks : {usualTracks, 40, 42}) {
        const std::size_t size = offsetOf({tracks + 1, 0});
        if (image.size() == size || image.size() == size + size / sectorSize) // With a byte of errors a sector.
            return tracks;
    }
    throw EmulatorError(
        {AULA8_TRANSLATABLE(
             "Emulator",
             "The disk image has %1 bytes, but a .d64 of 35 tracks has 174848. It is cut short or of another kind."),
         {std::to_string(image.size())}});
}

/// Hands each sector of a chain to `visit`, until that returns false.
void followChain(ByteView image, Place place, auto visit) {
    const int tracks = trackCount(image);
    std::set<std::size_t> seen;
    do {
        const std::vector<std::string> where = {std::to_string(place.track), std::to_string(place.sector)};
        if (place.track < 1 || place.track > tracks || place.sector >= sectorsIn(place.track))
            throw EmulatorError(
                {AULA8_TRANSLATABLE("Emulator",
                                    "The disk is damaged: it points to track %1, sector %2, which does not exist."),
                 where});
        if (!seen.insert(offsetOf(place)).second)
            throw EmulatorError(
                {AULA8_TRANSLATABLE("Emulator", "The disk is damaged: its sectors form a loop at track %1, sector %2."),
                 where});
        const ByteView sector = image.subspan(offsetOf(place), sectorSize);
        if (!visit(sector))
            return;
        place = {sector[0], sector[1]};
    } while (place.track != 0);
}

/// Unshifted PETSCII, without the characters that mean something to the drive.
Bytes diskName(std::string_view title) {
    Bytes name;
    for (const char character : title) {
        const char upper = character >= 'a' && character <= 'z' ? static_cast<char>(character - 'a' + 'A') : character;
        if ((upper >= 'A' && upper <= 'Z') || (upper >= '0' && upper <= '9') || upper == ' ' || upper == '-' ||
            upper == '.')
            name.push_back(upper);
    }
    if (name.empty())
        name = {'G', 'A', 'M', 'E'};
    name.resize(nameSize, namePadding);
    return name;
}

class DiskWriter {
public:
    explicit DiskWriter(const Bytes& name) {
        put(m_map, {directoryTrack, 1, 'A'});
        for (int track = 1; track <= usualTracks; ++track) {
            const int all = (1 << sectorsIn(track)) - 1;
            put(m_map + 4 * track, {sectorsIn(track), all, all >> 8, all >> 16});
        }
        std::ranges::copy(name, &m_image[m_map + 0x90]);
        put(m_map + 0xa0, {namePadding, namePadding, 'A', '8', namePadding, '2', 'A', namePadding, namePadding,
                           namePadding, namePadding});
        claim({directoryTrack, 0});
        claim({directoryTrack, 1});
    }

    /// The tracks below the directory hold more than 64K.
    void addFile(const Bytes& name, ByteView contents) {
        Place place{directoryTrack - 1, 0};
        const auto blocks = static_cast<int>((contents.size() + payloadSize - 1) / payloadSize);
        const std::size_t entry = offsetOf({directoryTrack, 1});
        put(entry, {0, 0xff, closedPrg, place.track, place.sector});
        std::ranges::copy(name, &m_image[entry + 5]);
        put(entry + 30, {blocks, blocks >> 8});

        while (!contents.empty()) {
            const std::size_t offset = offsetOf(place);
            const std::size_t size = std::min(contents.size(), payloadSize);
            claim(place);
            std::ranges::copy(contents.first(size), &m_image[offset + 2]);
            contents = contents.subspan(size);
            // Ten sectors on, as the drive itself does; on a track of 21 that visits each before it is back at 0.
            place.sector = (place.sector + 10) % sectorsIn(place.track);
            place.track -= place.sector == 0;
            if (contents.empty())
                put(offset, {0, static_cast<int>(size) + 1});
            else
                put(offset, {place.track, place.sector});
        }
    }

    const Bytes& image() const { return m_image; }

private:
    void put(std::size_t offset, std::initializer_list<int> bytes) {
        for (const int byte : bytes)
            m_image.at(offset++) = byte;
    }

    void claim(Place place) {
        std::uint8_t* track = &m_image[m_map + 4 * place.track];
        --track[0];
        track[1 + place.sector / 8] &= ~(1 << place.sector % 8);
    }

    Bytes m_image = Bytes(offsetOf({usualTracks + 1, 0}));
    std::size_t m_map = offsetOf({directoryTrack, 0}); ///< Of the sector that says which others are free.
};

} // namespace

Bytes firstProgramOfD64(ByteView image) {
    std::optional<Place> start;
    followChain(image, {directoryTrack, 1}, [&](ByteView sector) {
        for (std::size_t entry = 0; entry < sectorSize && !start; entry += entrySize)
            if ((sector[entry + 2] & 0x87) == closedPrg)
                start = Place{sector[entry + 3], sector[entry + 4]};
        return !start;
    });
    if (!start)
        throw EmulatorError({AULA8_TRANSLATABLE("Emulator", "There is no program on the disk.")});

    Bytes file;
    followChain(image, *start, [&](ByteView sector) {
        // The last sector's link gives the place of its last byte.
        const std::size_t end = sector[0] == 0 ? std::max(sector[1] + 1, 2) : sectorSize;
        file.insert(file.end(), sector.begin() + 2, sector.begin() + static_cast<std::ptrdiff_t>(end));
        return true;
    });
    return file;
}

Bytes writeD64(ByteView prgFile, std::string_view title) {
    const Bytes name = diskName(title);
    DiskWriter disk(name);
    disk.addFile(name, prgFile);
    return disk.image();
}

} // namespace aula8::c64
