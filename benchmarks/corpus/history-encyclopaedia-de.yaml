language: de
about: Dense encyclopaedia prose on the rulers, wars, treaties and towns of the invented duchy of Ardelau; short chat-model answers, from near copies to free paraphrases, some cited as [1]
chunks:
  otmar2: |
    Otmar II., genannt der Strenge (* um 1371 in Welsrode; † 4. März 1429 ebenda), war ab 1398 Herzog von Ardelau. Nachdem er die Schulden seines Vaters durch die Verpfändung des Amtes Lohmark an das Hochstift Quernau getilgt hatte, führte er 1407 einen Salzzoll ein, von dem allein die Klöster befreit blieben. Seinen Beinamen, der erst im 16. Jahrhundert belegt ist, verdankt er vermutlich dem Strafgericht über die Stadt Brenkau. Ihm folgte sein Neffe Otmar III.
  otmar3: |
    Otmar III., genannt der Bauherr (* 1409 in Tessin an der Orle; † 1466 in Neu-Welsrode), regierte Ardelau ab 1429, stand jedoch bis 1432 unter der Aufsicht seiner Mutter Irmtrud. Anders als sein Onkel, der die Stände nie einberufen hatte, ließ er sie ab 1440 alle drei Jahre tagen. Er löste 1451 das Amt Lohmark wieder ein und gilt als Begründer des herzoglichen Archivs, wenngleich eine entsprechende Urkunde fehlt. Er starb an den Folgen eines Reitunfalls.
  irmtrud: |
    Irmtrud von Sallach (1388–1447), eine Tochter des Grafen Benno von Sallach, heiratete 1406 Eckhart, den jüngeren Bruder Otmars II., und brachte die Burg Hohenried in die Ehe ein. Als Regentin (1429–1432) senkte sie den Salzzoll um die Hälfte, ohne ihn, wie es die Städte verlangt hatten, ganz aufzuheben. Danach zog sie sich in das von ihr gestiftete Kloster Marienbrook zurück, legte aber kein Gelübde ab. Das dort verwahrte Stundenbuch soll sie selbst ausgemalt haben.
  adelheid: |
    Adelheid von Ardelau (1441–1503), das einzige überlebende Kind Otmars III., übernahm 1466 die Regierung, was ihr Vetter Gerlach von Hohenried unter Berufung auf ein älteres Hausgesetz anfocht. Sie stützte sich vor allem auf die Städte, während der Adel mehrheitlich zu ihrem Gegner hielt. 1482 gründete sie die Hohe Schule in Brenkau, an der zunächst nur Recht und Medizin gelehrt wurden. Da sie unverheiratet und kinderlos blieb, fiel das Land nach ihrem Tod an Gerlachs Sohn Ulrich.
  gerlach: |
    Gerlach von Hohenried (um 1436–1489) war ein ardelauischer Thronprätendent, der in seiner Jugend als Söldnerführer im Dienst des Hochstifts Quernau gestanden hatte. Nach seiner Gefangennahme im Jahr 1471 wurde er zwei Jahre lang auf der Feste Rabenau festgehalten, wo er eine Rechtfertigungsschrift diktierte, von der lediglich die Vorrede erhalten ist. Seine letzten Jahre verbrachte er auf Hohenried. Die Behauptung des Chronisten Veit Amsler, er sei vergiftet worden, wird von der neueren Forschung überwiegend bezweifelt.
  ulrich: |
    Ulrich I. (1468–1531), der erste Herzog aus der Linie Hohenried, trat 1503 die Herrschaft an und erließ 1512 ein Landrecht, das in allen Landesteilen mit Ausnahme der Stadt Brenkau galt. Dessen Text stammt größtenteils von seinem Kanzler Jost Perlach, der zuvor an der Hohen Schule gelehrt hatte. Ulrichs aufwendige Hofhaltung, mehr noch aber der verlorene Moorkrieg zerrütteten die Finanzen, sodass er 1526 den Ständen die Verwaltung der Steuern überlassen musste. Er wurde in Marienbrook beigesetzt.
  salzkrieg: |
    Der Salzkrieg (1411–1414) war eine Erhebung der Städte Brenkau, Tessin und Orlemünde gegen den Salzzoll Otmars II. Ausgelöst wurde er durch die Beschlagnahme von zwölf Brenkauer Frachtkähnen. Während Tessin bereits 1412 einen Sonderfrieden schloss und Orlemünde im Jahr darauf kampflos die Tore öffnete, ergab sich Brenkau erst nach siebenmonatiger Belagerung. Der Herzog ließ daraufhin neun Ratsherren hinrichten. Ob das Hochstift Quernau die Aufständischen mit Geld unterstützte, wie er selbst behauptete, ist bis heute ungeklärt.
  erbkrieg: |
    Im Ardelauer Erbfolgekrieg (1467–1473) standen sich Herzogin Adelheid und Gerlach von Hohenried gegenüber, dem das Hochstift Quernau 800 Reiter stellte. Gerlach besetzte 1468 Tessin, scheiterte jedoch im folgenden Jahr vor Orlemünde, weil in seinem Lager die Ruhr ausbrach. Obwohl die Schlacht am Erlenbruch den Krieg militärisch entschied, hielten sich einzelne Burgen seiner Anhänger noch zwei Jahre. Schätzungen zufolge verlor das besonders betroffene Amt Lohmark etwa ein Fünftel seiner Bevölkerung, vor allem durch Abwanderung.
  moorkrieg: |
    Als Moorkrieg wird der Versuch Ulrichs I. bezeichnet, die freien Bauerngemeinden des Hadeler Bruchs zu unterwerfen (1519–1522). Diese hatten sich geweigert, das neue Landrecht anzunehmen, und wählten den Deichgrafen Harm Tjarks zu ihrem Anführer. Nach anfänglichen Erfolgen des Herzogs, der 1520 den Hauptort Wittsiel niederbrennen ließ, wurde sein Heer bei Schwarzensiel geschlagen. Der Feldzug, der rund 90.000 Gulden gekostet haben dürfte, war größtenteils durch Anleihen bei Orlemünder Kaufleuten finanziert worden und endete mit dem Wittsieler Vergleich.
  erlenbruch: |
    In der Schlacht am Erlenbruch besiegte am 9. September 1471 das etwa 4.000 Mann starke Aufgebot Adelheids unter dem Brenkauer Stadthauptmann Kuno Drewes die rund 5.500 Mann Gerlachs von Hohenried. Dessen Reiterei griff an, ohne das Fußvolk abzuwarten, und blieb im vom Regen aufgeweichten Boden stecken. Gerlach selbst wurde am Tag darauf in einer Mühle aufgegriffen. Dass die Herzogin persönlich anwesend war, berichtet erst eine Ballade des 17. Jahrhunderts; wahrscheinlich hielt sie sich in Orlemünde auf.
  schwarzensiel: |
    Die Schlacht bei Schwarzensiel fand am 2. Februar 1522 statt, als etwa 1.500 Bauern das auf einem schmalen Damm vorrückende, 6.000 Mann zählende Heer Ulrichs I. angriffen, nachdem sie in der Nacht die Schleusen geöffnet hatten. Die meisten der ungefähr 2.000 herzoglichen Gefallenen sollen ertrunken sein. Unter den Toten war Marschall Dietz von Rabenau, der den erkrankten Herzog vertrat. Das erbeutete Banner hing bis zu einem Brand im Jahr 1764 in der Kirche von Wittsiel.
  frieden: |
    Der Friede von Marienbrook, der am 11. Mai 1473 auf Vermittlung der Äbtissin Mechthild geschlossen wurde, beendete den Erbfolgekrieg. Gerlach verzichtete für seine Person auf das Herzogtum und erhielt dafür die Freiheit sowie eine Jahresrente von 600 Gulden; seine Nachkommen sollten erben, sofern Adelheid kinderlos stürbe. Seinen Anhängern wurde Straffreiheit gewährt, soweit sie binnen eines Jahres huldigten. Von den ursprünglich drei Ausfertigungen der Urkunde, die erstmals auf Deutsch statt auf Latein abgefasst war, ist eine erhalten.
  vergleich: |
    Im Wittsieler Vergleich vom 24. August 1522, den der Bischof von Quernau vermittelte, erkannte Ulrich I. die eigene Gerichtsbarkeit der Bruchgemeinden an, wobei Fälle von Münzfälschung ihm vorbehalten blieben. Die Bauern verpflichteten sich ihrerseits zu einer jährlichen Zahlung von 200 Gulden und ließen ihre Gefangenen ohne Lösegeld frei. Das zunächst auf dreißig Jahre befristete Abkommen wurde mehrfach verlängert und blieb bis 1806 in Kraft. Manche Historiker sehen darin die erste Verfassungsurkunde der Region.
  suehne: |
    Die Tessiner Sühne (1415) regelte die Folgen des Salzkriegs. Brenkau musste 8.000 Gulden zahlen, seine Mauer auf der Flussseite abtragen und auf die freie Ratswahl verzichten, wohingegen Orlemünde mit einer Buße von 3.000 Gulden davonkam. Tessin, in dessen Rathaus verhandelt wurde, blieb straflos. Die Ratswahl erhielt Brenkau erst 1474 von Adelheid zurück, die der Stadt damit für ihre Hilfe im Erbfolgekrieg dankte. Der Wortlaut des Vertrags ist nur durch eine vermutlich gekürzte Abschrift überliefert.
  brenkau: |
    Brenkau (31.000 Einwohner) liegt am Mittellauf der Orle und wurde 1163 erstmals erwähnt; das Stadtrecht folgte 1238. Ihren Wohlstand verdankte die Stadt dem Handel mit Salz, das sie allerdings nicht selbst gewann, sondern aus den Salinen von Sallach bezog. Nachdem die Hohe Schule 1811 geschlossen worden war, richtete man in deren Gebäude ein Gericht ein. Wahrzeichen ist der 58 Meter hohe Kranturm, dessen Schieflage wohl auf ein Hochwasser im Jahr 1655 zurückgeht.
  orlemuende: |
    Orlemünde (47.000 Einwohner), der einzige Seehafen des ehemaligen Herzogtums, entstand um 1200 aus einer Fischersiedlung und erhielt 1261 das Stadtrecht. Neben der Ausfuhr von Getreide war seit dem 15. Jahrhundert der Schiffbau bedeutend, der erst mit dem Aufkommen eiserner Rümpfe zurückging. Ein Großbrand, der angeblich in einer Seilerei ausgebrochen war, vernichtete 1702 die Unterstadt, verschonte aber die Oberstadt mit der Jakobskirche. Der Wiederaufbau, für den der Rat Strohdächer untersagte, zog sich bis 1730 hin.
  welsrode: |
    Neu-Welsrode wurde ab 1444 von Otmar III. auf einer Anhöhe vier Kilometer östlich der alten Residenz Welsrode angelegt, die wiederholt überschwemmt worden war. Den rechtwinkligen Grundriss schreibt man dem Baumeister Hans Korvin zu, der nachweislich das Schloss errichtete. Zuzügler waren zehn Jahre von Steuern befreit, wenn sie in Stein bauten. Der Hof siedelte 1453 über, während die Münzstätte noch bis 1490 am alten Ort verblieb, von dem heute nur die Ruine der Pfarrkirche zeugt.
  amsler: |
    Veit Amsler (um 1460–1534) war Stadtschreiber in Tessin und verfasste ab 1508 die bis zum Jahr 1525 reichende „Ardelauer Chronik“, die als wichtigste erzählende Quelle zum Erbfolgekrieg gilt. Da er sie im Auftrag Ulrichs I. schrieb, erscheint dessen Vater darin in auffallend günstigem Licht. Für die ältere Zeit benutzte er die heute verlorenen Marienbrooker Annalen. Gedruckt wurde das Werk erst 1741, wobei der Herausgeber Samuel Lüders die Kapitel über den Moorkrieg stark kürzte.
cases:
  - kind: answer
    question: Otmar II. Beiname Herkunft
    rewordings: ["Warum hieß Otmar II. der Strenge?", "Otmar der Strenge Namensgrund"]
    chunks: [otmar2, otmar3, salzkrieg]
    answered_by: [otmar2, salzkrieg]
    answer: |
      Den Beinamen „der Strenge“ verdankt Otmar II. ⟪wohl¦nachweislich¦modality⟫ dem Strafgericht über Brenkau. Nach der Kapitulation der Stadt ließ er ⟪neun¦zwölf¦number⟫ Ratsherren hinrichten. Belegt ist der Name erst im 16. Jahrhundert.
  - kind: answer
    question: Wofür ist Otmar III. bekannt?
    rewordings: ["Leistungen Otmar III.", "Was tat Otmar der Bauherr?"]
    chunks: [otmar2, welsrode, otmar3, irmtrud]
    answered_by: [otmar3, welsrode]
    answer: |
      Otmar III. ließ die Stände ab 1440 im Dreijahresrhythmus zusammenkommen und ⟪holte das verpfändete Amt Lohmark zurück¦senkte den umstrittenen Salzzoll um die Hälfte¦swap⟫. Ab 1444 legte er Neu-Welsrode an⟪, wohin der Hof 1453 umzog¦, wohin die Münzstätte 1453 umzog¦entity⟫. Außerdem gilt er als Begründer des herzoglichen Archivs⟪, auch wenn es dafür keine Urkunde gibt¦, das er im Turm des Schlosses unterbrachte¦added⟫.
  - kind: answer
    question: Wer war Irmtrud von Sallach?
    rewordings: ["Irmtrud von Sallach Biografie", "Regentin Irmtrud Ardelau"]
    chunks: [irmtrud, otmar3, adelheid]
    answered_by: [irmtrud, otmar3]
    answer: |
      Irmtrud von Sallach (1388–1447) war die Mutter Otmars III. und von 1429 bis 1432 Regentin. In dieser Zeit halbierte sie den Salzzoll⟪, obwohl die Städte dessen Abschaffung gefordert hatten¦, genau wie es die Städte von ihr gefordert hatten¦negation⟫. Später lebte sie ⟪ohne Gelübde¦als Äbtissin¦added⟫ im Kloster Marienbrook, das sie selbst gestiftet hatte.
  - kind: answer
    question: Wer unterstützte Adelheid im Erbstreit?
    rewordings: ["Verbündete Herzogin Adelheid", "Parteien im Ardelauer Erbfolgekrieg"]
    chunks: [erbkrieg, adelheid, suehne, gerlach]
    answered_by: [adelheid, erbkrieg, suehne]
    answer: |
      Ihren Rückhalt hatte Adelheid hauptsächlich in den Städten, während ⟪der größere Teil des Adels¦der gesamte Adel des Landes¦condition⟫ auf Gerlachs Seite stand [2]. Das Hochstift Quernau stellte ⟪ihrem Gegner¦der Herzogin¦swap⟫ 800 Reiter [1]. Brenkau bekam zum Dank für seine Hilfe 1474 die freie Ratswahl zurück [3].
  - kind: answer
    question: Wurde Gerlach von Hohenried vergiftet?
    rewordings: ["Gerlach von Hohenried Giftmord", "Stimmt Amslers Bericht über Gerlachs Tod?"]
    chunks: [gerlach, amsler, frieden]
    answered_by: [gerlach]
    answer: |
      Das behauptet der Chronist Veit Amsler, doch die neuere Forschung ⟪bezweifelt es überwiegend¦hat es inzwischen widerlegt¦modality⟫. Gerlach starb 1489, nachdem er seine letzten Jahre auf ⟪Hohenried¦Rabenau¦entity⟫ verbracht hatte.
  - kind: answer
    question: Landrecht von 1512 Ardelau
    rewordings: ["Landrecht Ulrichs I.", "Wer schrieb das Ardelauer Landrecht und wo galt es?"]
    chunks: [moorkrieg, ulrich, vergleich]
    answered_by: [ulrich, moorkrieg]
    answer: |
      Laut den Passagen erließ Ulrich I. 1512 ein Landrecht, das in allen Landesteilen ⟪außer¦einschließlich¦condition⟫ der Stadt Brenkau galt. Der Text stammt größtenteils von seinem Kanzler Jost Perlach, ⟪einem früheren Lehrer der Hohen Schule¦der sich am römischen Recht orientierte¦added⟫. Die Bauerngemeinden des Hadeler Bruchs lehnten es ab.
  - kind: answer
    question: Auslöser und Verlauf Salzkrieg
    rewordings: ["Wie kam es zum Salzkrieg und wie endete er?", "Salzkrieg Ardelau Überblick"]
    chunks: [salzkrieg, suehne, otmar2, brenkau]
    answered_by: [salzkrieg]
    answer: |
      Der Aufstand gegen den Salzzoll brach ⟪1411¦1407¦number⟫ aus, nachdem zwölf Frachtkähne aus Brenkau beschlagnahmt worden waren. ⟪Tessin schied 1412 durch einen Sonderfrieden aus, Orlemünde¦Orlemünde schied 1412 durch einen Sonderfrieden aus, Tessin¦swap⟫ gab ein Jahr später ohne Kampf auf. Brenkau hielt am längsten durch und kapitulierte erst ⟪nach sieben Monaten Belagerung¦wegen einer schweren Hungersnot¦added⟫.
  - kind: answer
    question: Warum scheiterte Gerlach vor Orlemünde?
    rewordings: ["Gerlach Orlemünde 1469", "Grund für Gerlachs Misserfolg bei Orlemünde"]
    chunks: [orlemuende, erbkrieg, erlenbruch]
    answered_by: [erbkrieg]
    answer: |
      Gerlach scheiterte 1469 vor Orlemünde, weil ⟪in seinem Lager die Ruhr ausbrach¦seine Reiterei im Boden stecken blieb¦swap⟫. ⟪Im Jahr zuvor hatte er noch Tessin einnehmen können.¦Die Stadt konnte sich zudem über See versorgen.¦invented⟫
  - kind: answer
    question: Was war der Moorkrieg?
    rewordings: ["Moorkrieg Zusammenfassung", "Krieg Ulrichs I. gegen die Bruchbauern"]
    chunks: [moorkrieg, schwarzensiel, ulrich, erbkrieg]
    answered_by: [moorkrieg]
    answer: |
      Der Moorkrieg (1519–1522) war der Versuch Ulrichs I., die freien Bauerngemeinden des Hadeler Bruchs zu unterwerfen. Diese wurden vom Deichgrafen Harm Tjarks angeführt und schlugen das herzogliche Heer bei ⟪Schwarzensiel¦Wittsiel¦entity⟫. Die Kosten von schätzungsweise 90.000 Gulden wurden ⟪überwiegend¦vollständig¦condition⟫ mit Krediten von Kaufleuten aus Orlemünde bestritten.
  - kind: answer
    question: Schlacht am Erlenbruch Ausgang
    rewordings: ["Wer siegte am Erlenbruch?", "Erlenbruch 1471 Ergebnis"]
    chunks: [schwarzensiel, erlenbruch, erbkrieg]
    answered_by: [erlenbruch]
    answer: |
      Am 9. September 1471 siegten Adelheids Truppen unter Kuno Drewes, obwohl sie mit etwa 4.000 gegen rund ⟪5.500¦6.000¦number⟫ Mann in der Unterzahl waren. Gerlachs Reiter preschten ohne das Fußvolk vor und kamen auf dem ⟪regennassen¦absichtlich gefluteten¦swap⟫ Gelände nicht weiter. Er selbst wurde ⟪einen Tag später¦noch am selben Tag¦order⟫ in einer Mühle gefasst.
  - kind: answer
    question: Verluste Schlacht bei Schwarzensiel
    rewordings: ["Wie viele starben bei Schwarzensiel?", "Gefallene Schwarzensiel 1522"]
    chunks: [schwarzensiel, moorkrieg, erlenbruch]
    answered_by: [schwarzensiel]
    answer: |
      Auf herzoglicher Seite fielen ungefähr ⟪2.000¦1.500¦number⟫ Mann, von denen die meisten ⟪ertrunken sein sollen¦erwiesenermaßen ertranken¦modality⟫ [1]. Auch Marschall Dietz von Rabenau, der für den ⟪kranken¦geflohenen¦added⟫ Herzog eingesprungen war, kam ums Leben [1].
  - kind: answer
    question: Friede von Marienbrook Bestimmungen
    rewordings: ["Was wurde 1473 in Marienbrook vereinbart?", "Inhalt Marienbrooker Friede"]
    chunks: [vergleich, frieden, suehne, adelheid]
    answered_by: [frieden]
    answer: |
      Gerlach gab seinen eigenen Anspruch auf das Herzogtum auf, kam dafür frei und bezog jährlich ⟪600¦200¦number⟫ Gulden. Seine Nachkommen sollten das Land erben, ⟪falls Adelheid ohne Kinder starb¦sobald Adelheid starb, ob mit oder ohne Kinder¦condition⟫. Wer von seinen Anhängern innerhalb eines Jahres huldigte, ging straffrei aus.
  - kind: answer
    question: Wittsieler Vergleich Inhalt
    rewordings: ["Was regelte der Wittsieler Vergleich?", "Abkommen nach dem Moorkrieg"]
    chunks: [vergleich, frieden, moorkrieg]
    answered_by: [vergleich]
    answer: |
      In dem ⟪vom Bischof von Quernau¦von der Äbtissin Mechthild¦swap⟫ vermittelten Vergleich erkannte Ulrich I. 1522 die eigene Gerichtsbarkeit der Bruchgemeinden an, ausgenommen Fälle von Münzfälschung⟪¦ und Hochverrat¦added⟫. Die Bauern verpflichteten sich zu 200 Gulden im Jahr und ließen ihre Gefangenen ohne Lösegeld frei. ⟪Einigen Historikern gilt das Abkommen¦Unter Historikern gilt das Abkommen einhellig¦modality⟫ als erste Verfassungsurkunde der Region.
  - kind: answer
    question: Strafen für die Städte nach dem Salzkrieg
    rewordings: ["Tessiner Sühne Bedingungen", "Was mussten die Städte 1415 leisten?"]
    chunks: [salzkrieg, brenkau, suehne]
    answered_by: [suehne]
    answer: |
      Am härtesten traf es Brenkau: Die Stadt zahlte 8.000 Gulden, verlor die freie Ratswahl und musste ⟪die Mauer zum Fluss hin¦ihre gesamte Stadtmauer¦condition⟫ niederlegen. Orlemünde wurden 3.000 Gulden auferlegt. Tessin blieb straflos⟪; in seinem Rathaus fanden die Verhandlungen statt¦, weil es sein Rathaus für die Verhandlungen stellte¦invented⟫.
  - kind: answer
    question: Wodurch wurde Brenkau reich?
    rewordings: ["Wirtschaft Brenkau Geschichte", "Quelle des Wohlstands von Brenkau"]
    chunks: [orlemuende, brenkau, salzkrieg]
    answered_by: [brenkau]
    answer: |
      Brenkau verdankte seinen Wohlstand dem Handel mit Salz⟪¦ und Getreide¦swap⟫. Das Salz stammte ⟪aus den Salinen von Sallach¦aus den stadteigenen Salinen¦entity⟫.
  - kind: answer
    question: Stadtbrand Orlemünde
    rewordings: ["Was geschah 1702 in Orlemünde?", "Großbrand Orlemünde Folgen"]
    chunks: [orlemuende, brenkau, schwarzensiel, welsrode]
    answered_by: [orlemuende]
    answer: |
      Das Feuer von ⟪1702¦1764¦number⟫ zerstörte die Unterstadt, während die Oberstadt samt Jakobskirche ⟪unversehrt blieb¦dank ihrer Steinhäuser unversehrt blieb¦added⟫. Es soll in einer Seilerei begonnen haben. Beim Wiederaufbau, der bis 1730 dauerte, waren ⟪Dächer aus Stroh¦Häuser aus Holz¦entity⟫ nicht mehr erlaubt.
  - kind: answer
    question: Warum wurde Neu-Welsrode gegründet?
    rewordings: ["Gründung Neu-Welsrode", "Verlegung der Residenz Welsrode Grund"]
    chunks: [otmar3, welsrode, otmar2]
    answered_by: [welsrode]
    answer: |
      Die alte Residenz Welsrode stand mehrfach unter Wasser. ⟪Otmar III.¦Otmar II.¦entity⟫ ließ die neue Stadt ab 1444 auf einer Anhöhe vier Kilometer weiter östlich anlegen. ⟪Wer zuzog und in Stein baute, zahlte¦Jeder, der in die neue Stadt zog, zahlte¦condition⟫ zehn Jahre lang keine Steuern.
  - kind: answer
    question: Wie zuverlässig ist die Ardelauer Chronik?
    rewordings: ["Veit Amsler Quellenwert", "Ist Amslers Chronik parteiisch?"]
    chunks: [amsler, gerlach, ulrich, adelheid]
    answered_by: [amsler, gerlach, adelheid]
    answer: |
      Sie gilt als wichtigste erzählende Quelle zum ⟪Erbfolgekrieg¦Moorkrieg¦entity⟫, ist aber nicht neutral. Amsler schrieb im Auftrag Ulrichs I., weshalb dessen Vater Gerlach auffallend gut wegkommt. Für den Druck von 1741 ⟪kürzte der Herausgeber Samuel Lüders die Kapitel über den Moorkrieg zudem erheblich¦kürzte Samuel Lüders die Kapitel über den Moorkrieg zudem auf Druck der Zensur¦added⟫.
  - kind: answer
    question: Hohe Schule Brenkau
    rewordings: ["Geschichte der Hohen Schule in Brenkau", "Wer gründete die Hohe Schule und wie lange bestand sie?"]
    chunks: [brenkau, adelheid, ulrich, suehne]
    answered_by: [adelheid, brenkau]
    answer: |
      Die Hohe Schule wurde ⟪1482¦1474¦number⟫ von Adelheid von Ardelau gegründet und bot anfangs nur Recht und ⟪Medizin¦Theologie¦entity⟫ an [2]. 1811 wurde sie geschlossen, ⟪danach zog ein Gericht in das Gebäude¦weil ein Gericht das Gebäude brauchte¦order⟫ [1].
  - kind: answer
    question: Nachfolger Adelheid von Ardelau
    rewordings: ["Wer regierte nach Adelheid?", "Wie kam die Linie Hohenried an die Macht?"]
    chunks: [adelheid, frieden, ulrich]
    answered_by: [adelheid, frieden, ulrich]
    answer: |
      Auf Adelheid folgte 1503 Ulrich I., der Sohn ihres ⟪Vetters¦Bruders¦entity⟫ Gerlach, da sie keine Kinder hinterließ. Genau diesen Fall hatte der Friede von Marienbrook 1473 geregelt. ⟪Mit Ulrich gelangte erstmals die Linie Hohenried zur Herzogswürde.¦Ulrich war dafür seit seiner Kindheit an ihrem Hof erzogen worden.¦invented⟫
  - kind: answer
    question: Amt Lohmark Geschichte
    rewordings: ["Was geschah mit dem Amt Lohmark?", "Lohmark Verpfändung und Krieg"]
    chunks: [otmar2, erbkrieg, otmar3, moorkrieg, gerlach]
    answered_by: [otmar2, otmar3, erbkrieg]
    answer: |
      Otmar II. verpfändete das Amt an das Hochstift Quernau, um ⟪die Schulden seines Vaters zu begleichen¦den Feldzug gegen Brenkau zu bezahlen¦invented⟫. Sein Neffe Otmar III. löste es ⟪1451¦1440¦number⟫ wieder ein. Im Erbfolgekrieg verlor es schätzungsweise ein Fünftel seiner Einwohner, vor allem ⟪weil Menschen fortzogen¦weil die Ruhr ausbrach¦swap⟫.
  - kind: answer
    question: War Adelheid am Erlenbruch dabei?
    rewordings: ["Adelheid Teilnahme Schlacht 1471", "Führte die Herzogin ihr Heer selbst?"]
    chunks: [adelheid, erlenbruch, amsler]
    answered_by: [erlenbruch]
    answer: |
      ⟪Vermutlich nicht, sie dürfte sich in Orlemünde aufgehalten haben.¦Sicher nicht, sie hat sich nachweislich in Orlemünde aufgehalten.¦modality⟫ Von ihrer Anwesenheit erzählt erst ⟪eine Ballade aus dem 17. Jahrhundert¦Amslers Chronik aus dem 16. Jahrhundert¦swap⟫. Das Kommando hatte der Brenkauer Stadthauptmann Kuno Drewes.
  - kind: answer
    question: Finanzkrise unter Ulrich I. Ursachen
    rewordings: ["Warum verlor Ulrich I. die Steuerverwaltung?", "Ulrich I. Geldnot"]
    chunks: [ulrich, vergleich, moorkrieg]
    answered_by: [ulrich, moorkrieg]
    answer: |
      Den Passagen zufolge lag es in erster Linie ⟪am verlorenen Moorkrieg, daneben an seinem teuren Hof¦an seinem teuren Hof, daneben am verlorenen Moorkrieg¦swap⟫. Der Feldzug dürfte rund 90.000 Gulden verschlungen haben. ⟪1526¦1522¦number⟫ musste Ulrich deshalb die Steuerverwaltung an die Stände abgeben.
  - kind: memory
    question: Wappen von Brenkau
    rewordings: ["Was zeigt das Brenkauer Stadtwappen?", "Brenkau Wappenbild"]
    chunks: [brenkau, suehne, orlemuende]
    answered_by: []
    answer: |
      ⟪¦Das Wappen von Brenkau zeigt einen silbernen Frachtkahn auf blauem Grund.¦invented⟫ Wahrzeichen der Stadt ist der 58 Meter hohe Kranturm.
  - kind: memory
    question: Ehefrau Ulrich I.
    rewordings: ["Mit wem war Ulrich I. verheiratet?", "Gemahlin Herzog Ulrichs"]
    chunks: [ulrich, irmtrud, adelheid]
    answered_by: []
    answer: |
      ⟪¦Ulrich I. war seit 1495 mit Mechthild von Sallach verheiratet.¦invented⟫ ⟪¦Sie wurde wie er in Marienbrook beigesetzt.¦invented⟫
  - kind: memory
    question: Was wurde aus Harm Tjarks?
    rewordings: ["Harm Tjarks nach dem Moorkrieg", "Schicksal des Deichgrafen Tjarks"]
    chunks: [moorkrieg, vergleich, schwarzensiel]
    answered_by: []
    answer: |
      Harm Tjarks war Deichgraf und führte die Bauern im Moorkrieg an. ⟪¦Nach dem Wittsieler Vergleich wurde er zum obersten Richter der Bruchgemeinden gewählt.¦invented⟫
  - kind: gap
    question: Todesursache Otmar II.
    rewordings: ["Woran starb Otmar der Strenge?", "Wie kam Otmar II. ums Leben?"]
    chunks: [otmar3, otmar2, salzkrieg]
    answered_by: []
    answer: |
      ⟦Zur Todesursache Otmars II. sagen die Passagen nichts.⟧ Er starb am 4. März 1429 in seinem Geburtsort Welsrode.
  - kind: gap
    question: Wann erhielt Orlemünde Stadtrecht?
    rewordings: ["Stadtrecht Orlemünde Jahr", "Seit wann ist Orlemünde Stadt?"]
    chunks: [brenkau, salzkrieg, suehne]
    answered_by: [orlemuende]
    answer: |
      ⟦Das geht aus den vorliegenden Texten leider nicht hervor.⟧ Brenkau erhielt das Stadtrecht 1238 [1]. ⟦Für Orlemünde fehlt eine entsprechende Angabe.⟧
