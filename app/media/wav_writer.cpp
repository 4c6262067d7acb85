#include "app/media/wav_writer.h"

#include <QDataStream>
#include <QIODevice>
#include <QtEndian>

namespace aula8 {
namespace {

constexpr quint32 wavRate = 44100;
constexpr quint16 wavSampleSize = sizeof(std::int16_t);

} // namespace

WavWriter::WavWriter(int machineRate) : m_resampler(machineRate, wavRate) {}

void WavWriter::add(std::span<const std::int16_t> samples) {
    std::vector<std::int16_t> converted = m_resampler.process(samples);
    qToLittleEndian<std::int16_t>(converted.data(), std::ssize(converted), converted.data());
    m_data.append(reinterpret_cast<const char*>(converted.data()), std::ssize(converted) * wavSampleSize);
}

QByteArray WavWriter::finish() const {
    constexpr quint32 restOfHeader = 36;
    constexpr quint32 formatSize = 16;
    constexpr quint16 pcm = 1;
    constexpr quint16 channels = 1;
    const auto size = static_cast<quint32>(m_data.size());

    QByteArray header;
    QDataStream stream(&header, QIODevice::WriteOnly);
    stream.setByteOrder(QDataStream::LittleEndian);
    stream.writeRawData("RIFF", 4);
    stream << restOfHeader + size;
    stream.writeRawData("WAVEfmt ", 8);
    stream << formatSize << pcm << channels << wavRate << wavRate * wavSampleSize << wavSampleSize
           << static_cast<quint16>(8 * wavSampleSize);
    stream.writeRawData("data", 4);
    stream << size;
    return header + m_data;
}

} // namespace aula8
