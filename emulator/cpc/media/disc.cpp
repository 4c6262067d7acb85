#include "emulator/cpc/media/disc.h"

#include "emulator/core/message.h"
#include "emulator/cpc/media/amsdos.h"
#include "emulator/cpc/media/words.h"

#include <array>

namespace aula8::cpc {
namespace {

// The image: a header, then for each track a header and its sectors.
constexpr std::size_t infoSize = 0x100;
constexpr std::string_view standardMark = "MV - CPCEMU Disk-File\r\nDisk-Info\r\n";
constexpr std::string_view trackMark = "Track-Info\r\n";
enum DiscField { Creator = 0x22, TrackCount = 0x30, SideCount = 0x31, TrackSize = 0x32, TrackSizes = 0x34 };
enum TrackField { TrackNumber = 0x10, SizeCode = 0x14, SectorCount = 0x15, Gap = 0x16, Filler = 0x17, Sectors = 0x18 };
enum SectorField { SectorId = 2, SectorSizeCode = 3, StoredSize = 6, SectorInfoSize = 8 };

// The disc: CP/M's blocks of 1K, of which the first two are a directory of extents of 16K.
constexpr std::size_t discTracks = 40;
constexpr std::size_t sectorsPerTrack = 9;
constexpr std::size_t sectorSize = 512;
constexpr std::size_t blockSize = 1024;
constexpr std::size_t recordSize = 128;
constexpr std::size_t directorySize = 2 * blockSize;
constexpr std::size_t extentSize = 16 * blockSize;
constexpr int firstDataSector = 0xC1;
constexpr int firstSystemSector = 0x41;
constexpr std::uint8_t unusedByte = 0xE5;
enum ExtentField { User, ExtentName, ExtentNumber = 12, Records = 15, Blocks = 16, ExtentEntrySize = 32 };

[[noreturn]] void refuseDamagedTrack(std::size_t track) {
    throw EmulatorError({AULA8_TRANSLATABLE("Emulator", "The disc image is damaged or cut short at track %1."),
                         {std::to_string(track)}});
}

/// The sectors on the first side of an image.
class DiscSectors {
public:
    explicit DiscSectors(ByteView image) {
        const bool extended = beginsWith(image, "EXTENDED");
        if (image.size() < infoSize || !(extended || beginsWith(image, "MV - CPC")))
            throw EmulatorError({AULA8_TRANSLATABLE("Emulator", "The file is not a CPC disc image.")});
        const std::size_t sides = std::max<std::size_t>(1, image[SideCount] & 3);
        const std::size_t count = std::min(image[TrackCount] * sides, infoSize - TrackSizes);
        ByteView rest = image.subspan(infoSize);
        for (std::size_t index = 0; index < count; ++index) {
            const std::size_t size = extended ? image[TrackSizes + index] * infoSize : wordAt(image, TrackSize);
            const ByteView track = rest.first(std::min(size, rest.size()));
            if (index % sides == 0)
                addTrack(index / sides, track, extended);
            rest = rest.subspan(track.size());
        }
        if (m_sectors.empty())
            refuseDamagedTrack(0);
        m_firstId = m_sectors.contains({0, firstSystemSector}) ? firstSystemSector : firstDataSector;
        if (!m_sectors.contains({0, m_firstId}))
            throw EmulatorError(
                {AULA8_TRANSLATABLE("Emulator", "The disc has neither AMSDOS's data format nor its system format.")});
    }

    void appendBlock(std::size_t block, Bytes& bytes) const {
        const std::size_t reservedTracks = m_firstId == firstSystemSector ? 2 : 0;
        for (const std::size_t sector : {2 * block, 2 * block + 1}) {
            const std::size_t track = reservedTracks + sector / sectorsPerTrack;
            const auto found = m_sectors.find({track, m_firstId + sector % sectorsPerTrack});
            if (found == m_sectors.end())
                refuseDamagedTrack(track);
            bytes.insert(bytes.end(), found->second.begin(), found->second.end());
        }
    }

private:
    /// A damaged track is no fault until something is needed from it.
    void addTrack(std::size_t number, ByteView track, bool extended) {
        if (track.size() < infoSize || !beginsWith(track, trackMark.substr(0, 10)))
            return;
        const std::size_t count = std::min<std::size_t>(track[SectorCount], (infoSize - Sectors) / SectorInfoSize);
        ByteView rest = track.subspan(infoSize);
        for (std::size_t index = 0; index < count; ++index) {
            const ByteView info = track.subspan(Sectors + index * SectorInfoSize);
            const std::size_t size = extended ? wordAt(info, StoredSize) : recordSize << (track[SizeCode] & 7);
            if (size > rest.size())
                return;
            if (size >= sectorSize)
                m_sectors.try_emplace({number, info[SectorId]}, rest.first(sectorSize));
            rest = rest.subspan(size);
        }
    }

    std::map<std::pair<std::size_t, std::size_t>, ByteView> m_sectors; ///< By track and id.
    std::size_t m_firstId = 0;
};

/// All the blocks of a disc, in order.
Bytes layOutFiles(const DiscFiles& files) {
    Bytes blocks(discTracks * sectorsPerTrack * sectorSize, unusedByte);
    std::size_t entryAt = 0;
    std::size_t blockAt = directorySize;
    for (const auto& [name, file] : files) {
        for (std::size_t start = 0; start == 0 || start < file.size(); start += extentSize) {
            const ByteView extent = ByteView(file).subspan(start, std::min(extentSize, file.size() - start));
            if (entryAt == directorySize || blockAt + extent.size() > blocks.size())
                throw EmulatorError({AULA8_TRANSLATABLE("Emulator", "The files do not fit on a disc.")});
            const auto entry = std::span(blocks).subspan(entryAt, ExtentEntrySize);
            std::ranges::fill(entry, 0);
            std::ranges::copy(name, entry.begin() + ExtentName);
            entry[ExtentNumber] = start / extentSize;
            entry[Records] = (extent.size() + recordSize - 1) / recordSize;
            std::ranges::copy(extent, std::span(blocks).subspan(blockAt).begin());
            for (std::size_t block = 0; block * blockSize < extent.size(); ++block, blockAt += blockSize)
                entry[Blocks + block] = blockAt / blockSize;
            entryAt += ExtentEntrySize;
        }
    }
    return blocks;
}

void appendTrack(Bytes& image, std::size_t number, ByteView sectors) {
    // The order in which AMSDOS formats them, so that a real drive reads a track in two turns.
    constexpr std::array<std::size_t, sectorsPerTrack> interleave = {0, 5, 1, 6, 2, 7, 3, 8, 4};
    constexpr std::uint8_t sizeCode = 2;
    std::array<std::uint8_t, infoSize> info{};
    std::ranges::copy(trackMark, info.begin());
    info[TrackNumber] = number;
    info[SizeCode] = sizeCode;
    info[SectorCount] = sectorsPerTrack;
    info[Gap] = 0x4E;
    info[Filler] = unusedByte;
    for (std::size_t index = 0; index < sectorsPerTrack; ++index) {
        const auto sector = std::span(info).subspan(Sectors + index * SectorInfoSize);
        sector[0] = number;
        sector[SectorId] = firstDataSector + interleave[index];
        sector[SectorSizeCode] = sizeCode;
    }
    image.insert(image.end(), info.begin(), info.end());
    for (const std::size_t sector : interleave) {
        const ByteView data = sectors.subspan(sector * sectorSize, sectorSize);
        image.insert(image.end(), data.begin(), data.end());
    }
}

/// "GAME    BIN" as "GAME.BIN".
std::string shownName(std::string name) {
    name.insert(8, ".");
    std::erase_if(name, [](char letter) { return letter <= ' '; });
    return name;
}

} // namespace

Bytes writeDisc(const DiscFiles& files) {
    constexpr std::size_t trackBytes = sectorsPerTrack * sectorSize;
    Bytes image(infoSize);
    std::ranges::copy(standardMark, image.begin());
    std::ranges::copy(std::string_view("Aula8"), image.begin() + Creator);
    image[TrackCount] = discTracks;
    image[SideCount] = 1;
    putWord(image, TrackSize, infoSize + trackBytes);
    const Bytes blocks = layOutFiles(files);
    for (std::size_t track = 0; track < discTracks; ++track)
        appendTrack(image, track, ByteView(blocks).subspan(track * trackBytes, trackBytes));
    return image;
}

DiscFiles readDisc(ByteView image) {
    const DiscSectors sectors(image);
    Bytes directory;
    sectors.appendBlock(0, directory);
    sectors.appendBlock(1, directory);

    std::map<std::pair<std::string, int>, ByteView> extents;
    for (std::size_t at = 0; at < directorySize; at += ExtentEntrySize) {
        const ByteView entry = ByteView(directory).subspan(at, ExtentEntrySize);
        std::string name;
        for (const std::uint8_t letter : entry.subspan(ExtentName, ExtentNumber - ExtentName))
            name += static_cast<char>(letter & 0x7F); // The top bits say "read only" and "hidden".
        if (entry[User] == 0)
            extents[{name, entry[ExtentNumber]}] = entry;
    }

    DiscFiles files;
    for (const auto& [key, entry] : extents) {
        Bytes& file = files[key.first];
        if (file.size() != key.second * extentSize)
            throw EmulatorError({AULA8_TRANSLATABLE("Emulator", "The disc's directory lacks a part of the file %1."),
                                 {shownName(key.first)}});
        const std::size_t end = file.size() + std::min(extentSize, entry[Records] * recordSize);
        for (std::size_t block = 0; file.size() < end; ++block)
            sectors.appendBlock(entry[Blocks + block], file);
        file.resize(end);
    }
    return files;
}

Program programOnDisc(ByteView image) {
    DiscFiles files = readDisc(image);
    std::erase_if(files, [](const auto& file) { return !isAmsdosBinary(file.second); });
    if (files.empty())
        throw EmulatorError({AULA8_TRANSLATABLE(
            "Emulator", "The disc has no program in machine code, and this CPC does not run BASIC.")});
    std::string names;
    for (const auto& [name, file] : files) {
        if (files.size() == 1 || name.starts_with("DISC "))
            return readAmsdosBinary(file);
        names += (names.empty() ? "" : ", ") + shownName(name);
    }
    throw EmulatorError({AULA8_TRANSLATABLE("Emulator", "The disc has several binary files (%1). This CPC can only "
                                                        "start a disc that has just one, or one called DISC."),
                         {names}});
}

} // namespace aula8::cpc
