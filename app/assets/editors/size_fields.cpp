#include "app/assets/editors/size_fields.h"

#include "app/appearance/widgets.h"

namespace aula8::assets {

SizeFields::SizeFields() : m_width(new QSpinBox), m_height(new QSpinBox) {
    m_width->setObjectName("width");
    m_width->setAccessibleName(tr("Width"));
    m_height->setObjectName("height");
    m_height->setAccessibleName(tr("Height"));
    setLayout(row({plainLabel(tr("Width")), m_width, plainLabel(tr("Height")), m_height, nullptr}));
    for (QSpinBox* box : {m_width, m_height})
        connect(box, &QSpinBox::valueChanged, this, &SizeFields::changed);
}

void SizeFields::setLimits(QSize step, int longestSide) {
    const QSignalBlocker quiet(this);
    for (const auto& [box, least] : {std::pair(m_width, step.width()), {m_height, step.height()}}) {
        box->setRange(least, longestSide);
        box->setSingleStep(least);
    }
}

void SizeFields::setValue(QSize size) {
    const QSignalBlocker quiet(this);
    m_width->setValue(size.width());
    m_height->setValue(size.height());
}

} // namespace aula8::assets
