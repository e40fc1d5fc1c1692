#pragma once

#include "bowling/model/sheet_cursor.h"
#include "bowling/report/sheet_layout.h"
#include "bowling/view/parted_widget.h"

namespace gamenight::bowling {

class SheetDocument;

/// Shows the document's sheet, and takes the clicks and keys that choose a box or enter a ball.
class Scoresheet : public PartedWidget
{
    Q_OBJECT

public:
    enum class Use { Desk, Wall };

    Scoresheet(SheetDocument &document, Use use, QWidget *parent = nullptr);

    [[nodiscard]] SheetLayout sheetLayout() const;
    /// The height at which the lines are neither cramped nor as tall as they may be.
    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override;
    /// The most that it can fill at this width, the invitation to add a bowler included.
    [[nodiscard]] int fullHeight(int sheetWidth) const;

    [[nodiscard]] int partCount() const override;
    [[nodiscard]] Part part(int index) const override;
    [[nodiscard]] int currentPart() const override;
    void activatePart(int index) override;

signals:
    void newLineClicked();
    void nameClicked(int line);
    void totalClicked(int line);
    void menuRequested(int line, const QPoint &globalPosition);

protected:
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void leaveEvent(QEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void contextMenuEvent(QContextMenuEvent *event) override;

private:
    /// Something on the sheet that can be clicked or read out.
    struct Spot
    {
        enum class Kind { Team, Name, Menu, Box, Total, Series, NewLine };

        Kind kind;
        SheetPosition position;
    };

    [[nodiscard]] std::vector<Spot> readableSpots() const;
    [[nodiscard]] std::optional<Spot> spotAt(QPointF point) const;
    /// The invitation to add a bowler, under the last line. Null if there is no room or no call for it.
    [[nodiscard]] QRectF newLineRow() const;
    [[nodiscard]] SheetLayout::Frames framesShown() const;
    [[nodiscard]] QSize sizeFor(qreal lineHeightInText) const;
    [[nodiscard]] SheetLayout::Heights heights() const;
    void activate(const Spot &spot);
    void hover(const std::optional<Spot> &spot);

    SheetDocument &m_document;
    Use m_use;
    Cursor m_hovered;
};

} // namespace gamenight::bowling
