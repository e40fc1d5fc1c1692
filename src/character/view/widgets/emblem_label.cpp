#include "character/view/widgets/emblem_label.h"

#include "character/report/emblem.h"
#include "common/model/strings.h"
#include "common/view/cached_pixmap.h"

#include <QIcon>
#include <QPainter>

namespace gamenight::character {

EmblemLabel::EmblemLabel(QString classId, int lines, QWidget *parent)
    : QWidget(parent)
    , m_classId(std::move(classId))
{
    setFixedSize(QSize(lines, lines) * fontMetrics().height());
}

void EmblemLabel::setClass(const QString &classId)
{
    m_classId = classId;
    update();
}

void EmblemLabel::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    paintEmblem(painter, rect(), m_classId);
}

QIcon emblemIcon(const QString &classId)
{
    constexpr QSize size(64, 64);
    return cachedPixmap("emblem "_L1 + classId, size, 1,
                        [&](QPainter &painter) { paintEmblem(painter, {{}, size}, classId); });
}

} // namespace gamenight::character
