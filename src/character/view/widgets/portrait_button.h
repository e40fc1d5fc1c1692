#pragma once

#include "character/view/widgets/sheet_button.h"

#include <QImage>

namespace gamenight::character {

/// A character's picture, or a silhouette that asks for one.
class PortraitButton : public SheetButton
{
    Q_OBJECT

public:
    explicit PortraitButton(QWidget *parent = nullptr);

    void setPortrait(const QByteArray &bytes);

    [[nodiscard]] QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QByteArray m_bytes;
    QImage m_image;
};

} // namespace gamenight::character
