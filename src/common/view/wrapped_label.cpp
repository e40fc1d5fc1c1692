#include "common/view/wrapped_label.h"

#include "common/view/theme.h"

namespace gamenight {

WrappedLabel::WrappedLabel(QWidget *parent)
    : QLabel(parent)
{
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
    setMinimumWidth(1);
}

int WrappedLabel::heightForWidth(int width) const
{
    if (Setting now{text(), font(), contentsMargins(), minimumHeight()}; now != m_measured) {
        m_measured = std::move(now);
        m_heights.clear();
    }
    const auto known = m_heights.constFind(width);
    return known != m_heights.constEnd() ? *known : *m_heights.insert(width, QLabel::heightForWidth(width));
}

WrappedLabel *plainTextLabel(const QString &text, QAnyStringView role)
{
    auto *label = new WrappedLabel;
    label->setText(text);
    setRole(label, qPrintable(role.toString()));
    return label;
}

} // namespace gamenight
