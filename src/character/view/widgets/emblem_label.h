#pragma once

#include <QWidget>

namespace gamenight::character {

/// A class's emblem, so many lines of text high.
class EmblemLabel : public QWidget
{
public:
    EmblemLabel(QString classId, int lines, QWidget *parent = nullptr);

    void setClass(const QString &classId);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QString m_classId;
};

/// For the rows of a list.
[[nodiscard]] QIcon emblemIcon(const QString &classId);

} // namespace gamenight::character
