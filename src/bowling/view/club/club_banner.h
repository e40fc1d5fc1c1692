#pragma once

#include <QFrame>

class QLabel;
class QPushButton;

namespace gamenight::bowling {

class ClubDocument;

/// Says why the club cannot be stored or wholly read, without interrupting the game. Hidden, and empty, until then.
class ClubBanner : public QFrame
{
    Q_OBJECT

public:
    explicit ClubBanner(ClubDocument &club, QWidget *parent = nullptr);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    void build();
    [[nodiscard]] int signRoom() const;
    void showProblem();
    void startAnew();

    ClubDocument &m_club;
    QLabel *m_message = nullptr;
    QPushButton *m_restore = nullptr;
    QPushButton *m_startAnew = nullptr;
    QPushButton *m_retry = nullptr;
};

} // namespace gamenight::bowling
