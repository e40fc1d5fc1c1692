#pragma once

#include "character/view/widgets/sheet_button.h"

#include <QImage>

namespace gamenight::character {

/// A character's picture, with the emblem of its class; or the emblem alone; or a silhouette.
class PortraitButton : public SheetButton
{
    Q_OBJECT

public:
    explicit PortraitButton(QWidget *parent = nullptr);

    void setPortrait(const QByteArray &bytes, const QString &classId);

    [[nodiscard]] QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QByteArray m_bytes;
    QImage m_image;
    QString m_classId;
};

} // namespace gamenight::character
