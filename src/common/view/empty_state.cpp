#include "common/view/empty_state.h"

#include "common/model/strings.h"
#include "common/view/icons.h"
#include "common/view/theme.h"
#include "common/view/wrapped_label.h"

#include <QBoxLayout>
#include <QPainter>
#include <QPushButton>

namespace gamenight {

void Illustration::setArt(const QString &resource, int lines)
{
    m_resource = resource;
    m_lines = lines;
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    updateGeometry();
    update();
}

QSize Illustration::sizeHint() const
{
    return QSize(1, 1) * m_lines * fontMetrics().height();
}

void Illustration::paintEvent(QPaintEvent * /*event*/)
{
    // Squeezed to a speck, it would only puzzle.
    if (m_resource.isEmpty() || height() < std::min(sizeHint().height(), 3 * fontMetrics().height())) {
        return;
    }
    QPainter painter(this);
    const Colors own = colors(palette());
    if (m_resource.startsWith(u':')) {
        drawArt(painter, rect(), m_resource, own.accent);
        return;
    }
    const qreal side = std::min(width(), height());
    QRectF disc(0, 0, side, side);
    disc.moveCenter(QRectF(rect()).center());
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(own.tint);
    painter.drawEllipse(disc);
    drawIcon(painter, disc - (QMarginsF() + side * 0.22), m_resource, own.accent);
}

EmptyState::EmptyState(QWidget *parent)
    : QWidget(parent)
    , m_picture(new Illustration(this))
    , m_title(new WrappedLabel(this))
    , m_text(new WrappedLabel(this))
    , m_buttons(new QHBoxLayout)
{
    setRole(m_title, "title");
    setRole(m_text, "muted");
    m_title->setAlignment(Qt::AlignCenter);
    m_text->setAlignment(Qt::AlignCenter);
    m_buttons->addStretch();
    m_buttons->addStretch();

    auto *column = new QVBoxLayout;
    column->setSpacing(space::medium);
    column->addStretch(2);
    column->addWidget(m_picture);
    column->addWidget(m_title);
    column->addWidget(m_text);
    column->addLayout(m_buttons);
    column->addStretch(3);
    // Short lines read better than one across the page.
    auto *row = new QHBoxLayout(this);
    row->addStretch(1);
    row->addLayout(column, 3);
    row->addStretch(1);
}

void EmptyState::setContent(const QString &picture, const QString &title, const QString &text)
{
    m_picture->setArt(picture, picture.startsWith(u':') ? 13 : 7);
    m_title->setText(title);
    m_title->setHidden(title.isEmpty());
    m_text->setText(text);
    m_text->setHidden(text.isEmpty());
    setAccessibleName(title);
}

QPushButton *EmptyState::addButton(const QString &label)
{
    auto *button = new QPushButton(label, this);
    if (findChildren<QPushButton *>().size() == 1) {
        makePrimary(button);
    }
    m_buttons->insertWidget(m_buttons->count() - 1, button);
    return button;
}

} // namespace gamenight
