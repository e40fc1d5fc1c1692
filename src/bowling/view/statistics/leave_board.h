#pragma once

#include "bowling/model/ball_statistics.h"
#include "bowling/view/parted_widget.h"

namespace gamenight::bowling {

/// The leaves that were missed, as pin diagrams, the costliest first and as many as there is room for.
class LeaveBoard : public PartedWidget
{
    Q_OBJECT

public:
    explicit LeaveBoard(QWidget *parent = nullptr);

    void setLeaves(const BallStatistics &balls);
    [[nodiscard]] QSize minimumSizeHint() const override;

    [[nodiscard]] int partCount() const override;
    [[nodiscard]] Part part(int index) const override;
    [[nodiscard]] int currentPart() const override { return -1; }
    void activatePart(int) override {}

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    struct Entry
    {
        PinSet pins;
        QString cost;
        QString made;
        bool toPractise = false;
    };

    /// Columns and rows.
    [[nodiscard]] QSize grid() const;
    [[nodiscard]] QRectF cell(int index) const;
    void paintEntry(QPainter &painter, const Entry &entry, const QRectF &room) const;
    void paintInvitation(QPainter &painter) const;

    std::vector<Entry> m_entries;
    bool m_knowsLeaves = false;
};

} // namespace gamenight::bowling
